package cuda

import (
	"strings"
	"testing"
)

// driverOf has one GPU of compute capability 8.6, which drives a display. The attributes' numbers are cuda.h's.
func driverOf(version int32) *driver {
	return &driver{
		version:     func(v *int32) status { *v = version; return 0 },
		deviceCount: func(count *int32) status { *count = 1; return 0 },
		device:      func(*int32, int32) status { return 0 },
		deviceName:  func(name *byte, _, _ int32) status { *name = 'G'; return 0 },
		attribute: func(value *int32, attribute, _ int32) status {
			*value = map[int32]int32{17: 1, 75: 8, 76: 6}[attribute]
			return 0
		},
	}
}

func TestTheWatchdogIsFoundAndAnOldDriverIsNamed(t *testing.T) {
	want := Info{Name: "G", Driver: "10.1", Major: 8, Minor: 6, Watchdog: true}
	if infos, err := driverOf(10010).devices(); err != nil || len(infos) != 1 || infos[0] != want {
		t.Error(infos, err)
	}
	if _, err := driverOf(10000).devices(); err == nil || !strings.Contains(err.Error(), "CUDA 10.0, and gpuweb needs NVIDIA's driver 418") {
		t.Error(err)
	}
}
