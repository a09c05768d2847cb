// Package compare sets a device's result beside the emulator's. It loads no driver, so it works
// wherever the emulator does; package hwbridge gets the results.
package compare

import (
	"bytes"
	"fmt"
	"iter"
	"math"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
)

// shownElements is the length of [api.BufferComparison.First].
const shownElements = 8

// Pair is two results of one launch. It is for one goroutine at a time.
type Pair struct {
	result  *api.DeviceResult
	seconds float64
	buffers []buffer
	marks   *marks
}

// New pairs a result with the buffers that the emulator left after so many seconds of the work. It
// fails if the result is of another launch.
func New(work *api.Work, emulated []api.Elements, seconds float64, result *api.DeviceResult) (*Pair, error) {
	if err := Check(work, result); err != nil {
		return nil, err
	}
	if len(result.Buffers) != len(emulated) {
		return nil, fmt.Errorf("the result has %d buffers, and the launch has %d", len(result.Buffers), len(emulated))
	}
	p := &Pair{result: result, seconds: seconds}
	for i, ours := range emulated {
		element, err := array.ParseType(ours.Type)
		if err != nil {
			return nil, err
		}
		theirs := result.Buffers[i]
		if theirs.Type != ours.Type || len(theirs.Data) != len(ours.Data) {
			return nil, fmt.Errorf("the result has %d bytes of %.8q for %s, which holds %d bytes of %s",
				len(theirs.Data), theirs.Type, ours.Name, len(ours.Data), ours.Type)
		}
		p.buffers = append(p.buffers, buffer{ours.Name, element, ours.Data, theirs.Data})
	}
	return p, nil
}

// Compare sums up each buffer.
func (p *Pair) Compare(tolerance api.Tolerance) *api.Comparison {
	r := p.result
	c := &api.Comparison{
		Device: r.Device.ID, Name: r.Device.Name, Driver: r.Device.Driver, Method: r.Device.Method, CPU: r.Device.CPU,
		Note: r.Device.Note, DeviceMath: r.DeviceMath, Equal: true, Tolerance: tolerance,
		EmulatorSeconds: p.seconds, DeviceSeconds: r.Seconds, Buffers: []api.BufferComparison{},
		Divergence: r.Divergence, Unlocated: r.Unlocated,
	}
	for _, b := range p.buffers {
		summary := b.compare(tolerance)
		c.Buffers, c.Equal = append(c.Buffers, summary), c.Equal && summary.Differing == 0
	}
	return c
}

// buffer is one buffer on both sides.
type buffer struct {
	name             string
	element          array.Type
	emulator, device []byte
}

func (b buffer) count() int { return len(b.emulator) / b.element.Size() }

func (b buffer) gap(i int) gap {
	return measure(b.element, b.element.Load(b.emulator, i), b.element.Load(b.device, i))
}

// unequalFrom yields the elements that are not the same, by rising index.
func (b buffer) unequalFrom(first int) iter.Seq2[int, gap] {
	const stride = 256 // elements that are skipped at once if their bytes are the same
	size := b.element.Size()
	return func(yield func(int, gap) bool) {
		for start := first; start < b.count(); start += stride {
			end := min(start+stride, b.count())
			if bytes.Equal(b.emulator[start*size:end*size], b.device[start*size:end*size]) {
				continue
			}
			for i := start; i < end; i++ {
				if g := b.gap(i); g.ulp != 0 && !yield(i, g) {
					return
				}
			}
		}
	}
}

func (b buffer) compare(tolerance api.Tolerance) api.BufferComparison {
	c := api.BufferComparison{Name: b.name, Type: string(b.element), Count: int64(b.count())}
	for i, g := range b.unequalFrom(0) {
		c.MaxULP = max(c.MaxULP, g.ulp)
		switch {
		case g.finite:
			c.MaxFiniteULP = max(c.MaxFiniteULP, g.ulp)
			c.MaxAbsolute = max(c.MaxAbsolute, min(g.absolute, math.MaxFloat64))
		case g.oneNaN:
			c.NaNs++
		default:
			c.Infinities++
		}
		if g.within(tolerance) {
			c.Tolerated++
		} else if c.Differing++; len(c.First) < shownElements {
			c.First = append(c.First, b.pair(i, tolerance))
		}
	}
	return c
}

func (b buffer) pair(i int, tolerance api.Tolerance) api.ElementPair {
	text := func(data []byte) api.Number { return api.Number(b.element.Format(b.element.Load(data, i))) }
	g := b.gap(i)
	pair := api.ElementPair{Index: int64(i), Emulator: text(b.emulator), Device: text(b.device), ULP: "nan", Differs: !g.within(tolerance)}
	if !g.oneNaN {
		pair.ULP = api.Number(fmt.Sprint(g.ulp))
	}
	return pair
}
