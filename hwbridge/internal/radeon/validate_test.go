package radeon

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/gpuweb/gpuweb/emu/pm4"
)

const code, data = 1 << 32, 2 << 32

var testMemory = []extent{{"code", code, 4096, false}, {"data", data, 4096, true}}

var pitcairn = shape{engines: 2, units: 20}

func plainLaunch() pm4.Launch {
	return pm4.Launch{Code: code, Grid: [3]uint32{1000, 1, 1}, GroupSize: [3]uint32{256, 1, 1}, UserData: []uint32{1, 2}}
}

func encode(t testing.TB, engine pm4.Engine, packets ...pm4.Packet) []uint32 {
	stream, err := engine.Encode(packets...)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Pad(stream)
}

// launchWith puts packets between a plain launch's registers and its dispatch.
func launchWith(t testing.TB, packets ...pm4.Packet) []uint32 {
	registers, dispatch, _ := plainLaunch().Packets()
	return encode(t, pm4.CP, slices.Concat(registers, packets, []pm4.Packet{dispatch, pm4.PartialFlush(), pm4.SyncAll()})...)
}

func TestValidatorRefusesLaunches(t *testing.T) {
	changed := func(change func(*pm4.Launch)) []uint32 {
		l := plainLaunch()
		change(&l)
		stream, err := l.Stream()
		if err != nil {
			t.Fatal(err)
		}
		return stream
	}
	if err := validate(pm4.CP, launchWith(t), testMemory, pitcairn); err != nil {
		t.Fatal(err)
	}
	registers, dispatch, _ := plainLaunch().Packets()
	ending := func(packets ...pm4.Packet) []uint32 { return encode(t, pm4.CP, slices.Concat(registers, packets)...) }
	stamp := pm4.EventWriteEOP{Event: pm4.BottomOfPipe, Index: eopIndex, Write: pm4.StampClock, Address: code}
	predicated := launchWith(t)
	predicated[0] |= 1
	ordered := dispatch
	ordered.Initiator.OrderedAppend = true
	scratch := func(waves, kib uint16) []uint32 {
		return changed(func(l *pm4.Launch) { l.Rsrc2.Scratch, l.Scratch = true, pm4.TmpRing{Waves: waves, WaveKiB: kib} })
	}

	for _, test := range []struct {
		want   string
		stream []uint32
	}{
		{"not 0", nil},
		{"multiple of 8 dwords", launchWith(t)[1:]},
		{"the stream ends", launchWith(t)[:8]},
		{"type 0", make([]uint32, 8)},
		{"not as gpuweb writes", predicated},
		{"SI has no ACQUIRE_MEM", launchWith(t, pm4.AcquireMem{})},
		{"SI has no NOP", launchWith(t, pm4.ShortNop{})},
		{"INDIRECT_BUFFER", launchWith(t, pm4.IndirectBuffer{Address: code, Dwords: 8})},
		{"WAIT_REG_MEM", launchWith(t, pm4.WaitRegMem{})},
		{"SET_CONFIG_REG", launchWith(t, pm4.Set(pm4.ConfigStart, 0))},
		{"needs COMPUTE_DISPATCH_INITIATOR", launchWith(t, pm4.Set(pm4.DispatchInitiator, 1))},
		{"needs REGISTER_0xB940", launchWith(t, pm4.Set(pm4.UserData0+60, 1, 2))},
		{"shadows", launchWith(t, pm4.ContextControl{Shadow: 1})},
		{"only CS_PARTIAL_FLUSH", launchWith(t, pm4.EventWrite{})},
		{"only to write the clock", launchWith(t, pm4.EventWriteEOP{Address: data})},
		{"code, which is read-only", launchWith(t, stamp)},
		{"COMPUTE_START_X has not been set", encode(t, pm4.CP, dispatch)},
		{"USER_DATA_2 has not been set", launchWith(t, pm4.Set(pm4.PgmRsrc2, 3<<1))},
		{"axis 1 has no groups", launchWith(t, pm4.Set(pm4.StartX+4, 1))},
		{"1 to 1024 work-items", launchWith(t, pm4.Set(pm4.NumThreadX+4, 5<<16|5))},
		{"has 0 work-items of 256", launchWith(t, pm4.Set(pm4.NumThreadX, 256))},
		{"both partial flushes", launchWith(t, pm4.Set(pm4.NumThreadX, 257<<16|257), pm4.PartialFlush())},
		{"both partial flushes", launchWith(t, pm4.Set(pm4.NumThreadX, 257<<16|257), pixelFlush())},
		{"limits the compute units", launchWith(t, pm4.Set(pm4.StaticThreadMgmt, 0))},
		{"32 KiB", launchWith(t, pm4.Set(pm4.PgmRsrc2, 129<<15))},
		{"not in one buffer", launchWith(t, pm4.Set(pm4.PgmLo+4, 1<<24))},
		{"plain launch", ending(ordered)},
		{"does not wait", ending(dispatch, pm4.SyncAll())},
		{"does not wait", ending(dispatch, pm4.SyncAll(), pm4.PartialFlush())},
		{".p2align 8", changed(func(l *pm4.Launch) { l.Code += 4 })},
		{"not in one buffer", changed(func(l *pm4.Launch) { l.Code += 4096 })},
		{"trap handler", changed(func(l *pm4.Launch) { l.Rsrc2.Trap = true })},
		{"132 VGPRs", changed(func(l *pm4.Launch) { l.Rsrc1.VGPRs, l.GroupSize[0] = 32, 512 })},
		{"for 7 wavefronts", scratch(7, 1)},
		{"for 4 wavefronts", scratch(4, 1)},
		{"for 648 wavefronts", scratch(648, 1)},
		{"8192 bytes of scratch", scratch(8, 1)},
	} {
		wantError(t, validate(pm4.CP, test.stream, testMemory, pitcairn), test.want)
	}
}

func TestValidatorBoundsCopies(t *testing.T) {
	if err := validate(pm4.DMA, encode(t, pm4.DMA, pm4.Copy(data+4, code, 4091)...), testMemory, pitcairn); err != nil {
		t.Fatal(err)
	}
	for want, packet := range map[string]pm4.Packet{
		"4096 bytes at 0x200000004": pm4.DMACopy{Dst: data + 4, Src: code, Count: 1024},
		"1 bytes at 0xffffffff":     pm4.DMACopy{Dst: data, Src: code - 1, Count: 1, Bytes: true},
		"read-only":                 pm4.DMACopy{Dst: code, Src: data, Count: 1},
		"not aligned":               pm4.DMACopy{Dst: data + 2, Src: code, Count: 1},
		"empty":                     pm4.DMACopy{Dst: data, Src: code},
		"DMA_FENCE":                 pm4.DMAFence{Address: data},
	} {
		wantError(t, validate(pm4.DMA, encode(t, pm4.DMA, packet), testMemory, pitcairn), want)
	}
}

// Whatever passes decodes whole, and uses nothing that SI lacks.
func FuzzValidate(f *testing.F) {
	seed, _ := binary.Append(nil, binary.LittleEndian, launchWith(f))
	f.Add(seed)
	f.Fuzz(func(t *testing.T, raw []byte) {
		stream, _ := pm4.ParseRaw(raw)
		for _, engine := range []pm4.Engine{pm4.CP, pm4.DMA} {
			if validate(engine, stream, testMemory, pitcairn) != nil {
				continue
			}
			packets, err := engine.Decode(stream)
			if err != nil || slices.ContainsFunc(packets, func(d pm4.Decoded) bool { return d.Extensions() != nil }) {
				t.Fatalf("%x passed: %v", stream, err)
			}
		}
	})
}
