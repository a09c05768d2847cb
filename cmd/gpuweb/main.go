// Command gpuweb runs and debugs kernels for AMD Southern Islands GPUs.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

// cli has one field for each command. A command lives in its own file, as a struct with a method
// Run(context.Context) error and, for examples, Help() string. The context ends at Ctrl-C.
type cli struct {
	Serve    serveCmd    `cmd:"" help:"Open the debugger in a browser."`
	Run      runCmd      `cmd:"" help:"Run a kernel to its end, and print a summary."`
	Exec     execCmd     `cmd:"" help:"Run an OpenCL program on the emulator."`
	Compare  compareCmd  `cmd:"" help:"Run a kernel on the emulator and on real hardware, and compare the results."`
	Devices  devicesCmd  `cmd:"" help:"List the hardware that compare can use."`
	Bridge   bridgeCmd   `cmd:"" help:"Serve this machine's hardware to compare and the debugger elsewhere."`
	Asm      asmCmd      `cmd:"" help:"Assemble a source file."`
	Disasm   disasmCmd   `cmd:"" help:"Print a program as assembly."`
	PM4      pm4Cmd      `cmd:"" name:"pm4" help:"Print a stream of PM4 or DMA packets, field by field."`
	Miaow    miaowCmd    `cmd:"" help:"Run, write and check the unit tests of the MIAOW GPU."`
	Examples examplesCmd `cmd:"" help:"List, print or copy the built-in examples."`
	Export   exportCmd   `cmd:"" help:"Write the debugger as a static site."`
	Doctor   doctorCmd   `cmd:"" help:"Say what is installed, and what each missing piece would add."`

	Version kong.VersionFlag `help:"Print the version."`
}

// Exit statuses.
const (
	exitFailed   = 1 // the kernel faulted, hit a limit or has findings
	exitBadInput = 2 // any other error
)

// errKernelFailed ends the program with exitFailed. The command has already said why.
var errKernelFailed = errors.New("the kernel failed")

const description = `An emulator and debugger for AMD Southern Islands GPUs (GCN 1.0).

Examples:

  gpuweb serve --open                 step through an example in the browser
  gpuweb examples saxpy --save .      copy an example, to make it your own
  gpuweb run saxpy.toml --save out    run a kernel and write its buffers
  gpuweb disasm saxpy.cl              show the machine code of a kernel`

func main() {
	heedDataLimit()
	os.Exit(execute(os.Args[1:]))
}

func execute(args []string) int {
	parser := kong.Must(&cli{}, kong.Name("gpuweb"), kong.Description(description),
		kong.Vars{"version": "gpuweb " + version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "gpuweb: %v\nRun \"gpuweb --help\" for usage.\n", err)
		return exitBadInput
	}

	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once
	command.BindTo(ctx, (*context.Context)(nil))

	var passed exitStatusError
	switch err := command.Run(); {
	case errors.As(err, &passed):
		return int(passed)
	case err == nil:
		return 0
	case errors.Is(err, errKernelFailed):
		return exitFailed
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "gpuweb: interrupted")
		return exitFailed
	default:
		fmt.Fprintf(os.Stderr, "gpuweb: %v\n", err)
		return exitBadInput
	}
}

// version is the module version that the Go tool recorded: a tag, or a date and commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
