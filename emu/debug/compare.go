package debug

import (
	"errors"
	"time"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/compare"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host"
)

// compareSlice is the instructions between looks at the clock.
const compareSlice = 1 << 14

// comparison is the launch's own result, and the device's that was last set beside it.
type comparison struct {
	emulated  []api.Elements
	seconds   float64
	pair      *compare.Pair // nil until a result has fitted
	tolerance api.Tolerance
}

func (t *target) work() (*api.Work, error) {
	if t.source.test != nil {
		return nil, errors.New("a MIAOW test is compared with traces, not with a device")
	}
	in, err := t.standalone()
	if err != nil {
		return nil, err
	}
	return host.Pack(in.launch.Launch, contents(in.files), t.launch.Kernel.Name, t.object)
}

func (s *Session) compare(request int, c *api.Compare) (*api.Comparison, error) {
	t := s.target
	if c.Tolerance.Absolute < 0 {
		return nil, errors.New("a tolerance cannot be negative")
	}
	if c.Result != "" {
		if err := s.adoptResult(request, c.Result); err != nil {
			return nil, err
		}
	}
	if t.comparison.pair == nil {
		return nil, errNoResult
	}
	t.comparison.tolerance = c.Tolerance
	return t.comparison.pair.Compare(c.Tolerance), nil
}

var errNoResult = errors.New("no device's result has been given for this launch")

// adoptResult keeps the last result if this one does not fit.
func (s *Session) adoptResult(request int, text string) error {
	t, c := s.target, &s.target.comparison
	work, err := t.work()
	if err != nil {
		return err
	}
	result, err := compare.ParseResult([]byte(text))
	if err == nil {
		err = compare.Check(work, result)
	}
	if err != nil {
		return err
	}
	if c.emulated == nil {
		// That has room for the copy that is run, and then for both results.
		if err := s.comparison.resize(s.device.bytes); err != nil {
			return err
		}
		s.begin(request, "Running to the end", 0)
		if c.emulated, c.seconds, err = t.runCopy(); err != nil {
			s.comparison.release()
			return err
		}
	}
	pair, err := compare.New(work, c.emulated, c.seconds, result)
	if err == nil {
		c.pair = pair
	}
	return err
}

func (t *target) runCopy() (buffers []api.Elements, seconds float64, err error) {
	twin := t.Initial()
	start := time.Now()
	d, err := twin.Start(dispatch.Options{})
	if err != nil {
		return nil, 0, err
	}
	var waited time.Duration // for the client's other business
	for d.Run(compareSlice).Reason == dispatch.OutOfBudget {
		before := time.Now()
		if err := t.tick(d.Executed()); err != nil {
			return nil, 0, err
		}
		waited += time.Since(before)
	}
	if fault := d.Fault(); fault != nil {
		return nil, 0, failure(api.ErrorKernel, "the kernel faults in the emulator: %s", fault.Message)
	}
	seconds, buffers = (time.Since(start) - waited).Seconds(), []api.Elements{}
	for _, b := range twin.Buffers {
		buffers = append(buffers, api.Elements{Name: b.Name, Type: string(b.Type), Data: b.Elements()})
	}
	return buffers, seconds, nil
}

func (t *target) differences(q *api.DifferenceQuery) (*api.Differences, error) {
	c := &t.comparison
	if c.pair == nil {
		return nil, errNoResult
	}
	d, err := c.pair.Inspect(*q, c.tolerance)
	if err != nil {
		return nil, err
	}
	for i, row := range d.Rows {
		d.Rows[i].Offset = int64(t.launch.Buffer(q.Buffer).Offset(uint64(row.Index)))
	}
	return d, nil
}

// originAtEnd runs on to the end of the kernel, and asks there. It comes back unless it has a place to go to.
func (t *target) originAtEnd(query api.OriginQuery) (origin *api.Origin, err error) {
	before := t.Main.Time()
	if err = t.Main.Seek(history.Never); err == nil {
		query.Time, query.AtEnd = nil, false
		origin, err = t.origin(&query)
	}
	if err == nil && (query.Stay || origin.Site == nil) {
		err = t.Main.Seek(before)
	}
	if err != nil {
		return nil, t.arrive(err)
	}
	return origin, nil
}
