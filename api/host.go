package api

// Host says what the program under "gpuweb exec --debug" is doing. It comes after hello, and at each change.
type Host struct {
	// Launch is the number of the launch that the program waits at, or absent while it runs.
	// The program goes on when the kernel finishes in a debugger, or at a [Release].
	Launch int    `json:"launch,omitempty"`
	Kernel string `json:"kernel,omitempty"`
	// LaunchText and Files show the launch and its program. The buffers' files are not among them: they stand for the program's memory.
	LaunchText string `json:"launchText,omitempty"`
	Files      []File `json:"files,omitempty"`
}

// Release undoes what debuggers have done to a launch, and lets the program run the kernel itself.
type Release struct {
	Launch int `json:"launch"`
	// Detach stops at no later launch either.
	Detach bool `json:"detach,omitempty"`
}
