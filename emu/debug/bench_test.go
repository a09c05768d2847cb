package debug

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/api"
)

// BenchmarkLatency times requests, through JSON, 10 million instructions into each benchmark
// kernel (or nine tenths of the way through a shorter one), with a page's view.
func BenchmarkLatency(b *testing.B) {
	for _, name := range []string{"saxpy", "sgemm", "reduce", "histogram", "mandelbrot", "nbody", "hash"} {
		b.Run(name, func(b *testing.B) {
			u := debuggingExample(b, name)
			buffer := u.program.Buffers[0].Name
			u.do(`"view":{"groups":{"first":0,"count":512},"overview":256,"timeline":{"columns":1000},
				"windows":[{"space":"lds","bytes":1024},{"space":"buffer","buffer":%q,"bytes":1024}]}`, buffer)
			at := min(u.do(`"seek":{"time":11000000}`).State.Time*10/11, 10_000_000)
			u.do(`"seek":{"time":%d}`, at)
			wave := u.runningWave()
			times := map[string][]float64{}
			timed := func(metric, request string) {
				began := time.Now()
				u.do("%s", request)
				times[metric] = append(times[metric], time.Since(began).Seconds()*1000)
			}
			for b.Loop() {
				for _, request := range [][2]string{
					{"back-ms", `"step":{"back":true}`},
					{"register-origin-ms", `"origin":{"place":{"space":"vgpr","index":1}}`},
					{"memory-origin-ms", fmt.Sprintf(`"origin":{"place":{"space":"buffer","buffer":%q}}`, buffer)},
				} {
					u.do(`"seek":{"time":%d,"select":{"wave":%d}}`, at, wave)
					u.settle()
					timed(request[0], request[1])
				}
				u.do(`"seek":{"time":%d,"select":{"wave":%d}}`, at, wave)
				u.do(`"step":{"back":true}`)
				u.settle()
				timed("step-ms", `"step":{}`)
				u.do(`"continue":{}`)
				time.Sleep(5 * time.Millisecond)
				timed("pause-ms", `"pause":{}`)
			}
			for metric, list := range times {
				slices.Sort(list)
				b.ReportMetric(list[len(list)/2], metric)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(u.state.HistoryBytes>>20), "history-MiB")
		})
	}
}

// runningWave is the first wavefront that is under way, or else the last that has ended.
func (u *user) runningWave() int64 {
	first := u.state.GroupsFinished * int64(u.program.Grid.WavesPerGroup)
	for wave := first; ; wave++ {
		if w := u.do(`"select":{"wave":%d}`, wave).State.Wave; w.Status != api.WaveDone {
			if w.Step == 0 {
				return wave - 1
			}
			return wave
		}
	}
}
