package object

// Handle carries a program through the public API, which shows only a part of it.
type Handle struct{ program *Program }

// Handle wraps p.
func (p *Program) Handle() *Handle { return &Handle{p} }

// Program unwraps h.
func (h *Handle) Program() *Program { return h.program }
