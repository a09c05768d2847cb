package emu

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/miaow/ndrange"
)

// RunOptions adjusts a run. The zero value runs to the end, on the fastest engine and all cores.
type RunOptions struct {
	// Reference picks the reference engine, which gives the same results more slowly.
	Reference bool
	// Threads is the most threads to use; 0 means one for each core.
	Threads int
	// Schedule is "greedy", "lockstep" or "random:SEED". It implies one thread, so that the order is fixed.
	Schedule string
	// MaxInstructions stops the run after exactly so many; 0 means no limit.
	MaxInstructions uint64
	// Trace, if not nil, gets a line of JSON that describes the launch, and then one for each
	// instruction, an api.Effect. It implies one thread.
	Trace io.Writer
	// Check, if not nil, looks for races, missing waits and the other bugs that a [Finding] names.
	// It implies one thread.
	Check *CheckOptions
	// Profile counts what each instruction costs. It implies one thread.
	Profile bool
	// Report, if not nil, gets an ND-range report in Multi2Sim's style: groups, wavefronts and
	// instructions by class. It implies one thread.
	Report io.Writer
	// Progress, if not nil, is called a few times a second from another goroutine, until Run returns.
	Progress func(Progress)
}

// Progress is how far a run has come.
type Progress struct {
	Elapsed                time.Duration
	Instructions           uint64
	FinishedGroups, Groups uint64
}

// Run runs the job until it ends, faults or reaches a limit, or until ctx is done. None of those is
// an error: the result tells them apart. A job runs only once.
func (j *Job) Run(ctx context.Context, options RunOptions) (*Result, error) {
	schedule, err := dispatch.ParseSchedule(cmp.Or(options.Schedule, "greedy"))
	if err != nil {
		return nil, err
	}
	if err := options.Check.validate(); err != nil {
		return nil, err
	}
	if err := j.start(); err != nil {
		return nil, err
	}

	isa.Ops() // Building the instruction table is part of the program's start, not of a dispatch.
	start := time.Now()
	observed := options.Trace != nil || options.Check != nil || options.Profile || options.Report != nil
	d, err := dispatch.New(j.job.Memory, j.job.Config, dispatch.Options{Reference: options.Reference || observed, Unwatched: true, Schedule: schedule})
	if err != nil {
		return nil, err
	}
	d.Env.Alone = true
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	analysis, observers := analyze(j.job, d.Env, options.Check, options.Profile)
	trace := &tracer{cancel: cancel}
	if options.Trace != nil {
		observers = append(observers, trace.start(j, schedule, options.Trace))
	}
	var counter ndrange.Counter
	if options.Report != nil {
		observers = append(observers, &counter)
	}
	if observed {
		d.Env.Observer = observers
	}
	threads := cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0))
	if observed || options.Schedule != "" {
		threads = 1
	}

	var reporter sync.WaitGroup
	if options.Progress != nil {
		reporter.Go(func() { reportProgress(ctx, d, start, options.Progress) })
	}
	stop := d.Finish(ctx, cmp.Or(options.MaxInstructions, dispatch.NoLimit), threads)
	elapsed := time.Since(start)
	cancel()
	reporter.Wait()
	if trace.err != nil {
		return nil, trace.err
	}
	if options.Report != nil {
		if err := counter.Write(options.Report, j.Kernel); err != nil {
			return nil, err
		}
	}

	result := j.result(d)
	analysis.addTo(result, j)
	result.Threads, result.Seconds, result.Interrupted = threads, elapsed.Seconds(), stop.Reason == dispatch.Canceled
	return result, nil
}

var errStarted = errors.New("the job has run already; load the launch again")

func (j *Job) start() error {
	if j.started {
		return errStarted
	}
	j.started = true
	return nil
}

func reportProgress(ctx context.Context, d *dispatch.Dispatch, start time.Time, report func(Progress)) {
	for tick := time.Tick(200 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			instructions, finished := d.Progress()
			report(Progress{time.Since(start), instructions, finished, d.Config.GroupCount()})
		}
	}
}
