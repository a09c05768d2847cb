package cp_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// base is a region of 4 KiB that starts with the dwords 10, 11, 12 and 13, and buffers one for indirect buffers.
const base, buffers = 0x1000, 0x10000

type rig struct {
	*cp.Processor
	data     []byte
	launches []grid.Config
}

func newRig() *rig {
	m := mem.New(1 << 20)
	region, _ := m.Map("data", base, 4096)
	_, _ = m.Map("buffers", buffers, 4096)
	copy(region.Data, bitfield.Bytes(10, 11, 12, 13))
	return &rig{Processor: cp.New(&cp.Shared{Memory: m, GDS: make([]byte, 1<<16)}), data: region.Data}
}

var errWaiting = errors.New("waiting")

func (r *rig) resume(turns int) error {
	for range turns {
		switch state, err := r.Advance(); {
		case err != nil || state == cp.Done:
			return err
		case state == cp.Waiting:
			return errWaiting
		case state == cp.Launched:
			r.launches = append(r.launches, r.Config)
		}
	}
	return errors.New("still busy")
}

func encode(packets ...pm4.Packet) (pm4.Engine, []uint32) {
	stream, err := pm4.CP.Encode(packets...)
	if err == nil {
		return pm4.CP, stream
	}
	if stream, err = pm4.DMA.Encode(packets...); err != nil {
		panic(err)
	}
	return pm4.DMA, stream
}

func (r *rig) run(packets ...pm4.Packet) error {
	if err := r.Start(encode(packets...)); err != nil {
		return err
	}
	return r.resume(1 << 20)
}

type list = []pm4.Packet

func write(address uint64, data ...uint32) pm4.Packet {
	return pm4.WriteData{To: pm4.InMemory, Address: address, Data: data}
}

// place is a packet that writes packets to memory.
func place(address uint64, packets ...pm4.Packet) pm4.Packet {
	_, stream := encode(packets...)
	return write(address, stream...)
}

const user0 = uint64(pm4.UserData0 / 4)

var transfers = map[string]struct {
	packets list
	want    [4]uint32
}{
	"idle": {list{pm4.Filler{}, pm4.ShortNop{}, pm4.Nop{Data: []uint32{1}}, pm4.ContextControl{}, pm4.SyncAll(), pm4.AcquireMem{}, pm4.AcquireMemGFX10{},
		pm4.PartialFlush(), pm4.PFPSyncME{}, pm4.EventWriteEOP{}, pm4.CPDMA{}}, [4]uint32{10, 11, 12, 13}},
	"write":       {list{write(base+4, 1, 2), pm4.WriteData{To: 5, OneAddress: true, Address: base, Data: []uint32{7, 8}}}, [4]uint32{8, 1, 2, 13}},
	"copy":        {list{pm4.CopyData{From: pm4.InMemory, To: pm4.InL2, Wide: true, Src: base + 8, Dst: base}}, [4]uint32{12, 13, 12, 13}},
	"immediate":   {list{pm4.CopyData{From: pm4.Immediate, To: pm4.InMemory, Src: 5<<32 | 4, Dst: base}}, [4]uint32{4, 11, 12, 13}},
	"config":      {list{pm4.Set(0x950C, 77), pm4.CopyData{To: pm4.InMemory, Src: 0x950C / 4, Dst: base}}, [4]uint32{77, 11, 12, 13}},
	"registers":   {list{pm4.WriteData{Address: user0, Data: []uint32{1, 2}}, pm4.CPDMA{SrcRegister: true, Src: user0, Dst: base, Bytes: 12}}, [4]uint32{1, 2, 0, 13}},
	"GDS":         {list{pm4.CPDMA{To: pm4.EndGDS, DstFixed: true, Src: base, Dst: 16, Bytes: 16}, pm4.CopyData{From: pm4.InGDS, To: pm4.InMemory, Src: 28, Dst: base}}, [4]uint32{13, 11, 12, 13}},
	"CP_DMA":      {list{pm4.CPDMA{Src: base + 12, Dst: base + 1, Bytes: 1}, pm4.CPDMA{From: pm4.EndFill, Src: 9, Dst: base + 4, Bytes: 8}}, [4]uint32{13<<8 | 10, 9, 9, 13}},
	"fixed ends":  {list{pm4.CPDMA{SrcFixed: true, Src: base, Dst: base + 4, Bytes: 8}, pm4.CPDMA{DstFixed: true, Src: base + 8, Dst: base, Bytes: 8}}, [4]uint32{13, 10, 10, 13}},
	"stamps":      {list{pm4.EventWriteEOP{Write: pm4.Stamp64, Address: base, Data: 2<<32 | 1}, pm4.EventWriteEOP{Write: pm4.Stamp32, Address: base + 8, Data: 4<<32 | 3}}, [4]uint32{1, 2, 3, 13}},
	"clock":       {list{pm4.Filler{}, pm4.EventWriteEOP{Write: pm4.StampClock, Address: base}, pm4.CopyData{From: pm4.Clock, To: pm4.InMemory, Dst: base + 8}}, [4]uint32{1, 0, 2, 13}},
	"atomic, old": {list{pm4.AtomicMem{Op: 0x0F, Address: base, Source: 5}, pm4.AtomicMem{Op: 0x4F, Address: base}, pm4.CopyData{From: pm4.AtomicResult, To: pm4.InMemory, Dst: base + 4}}, [4]uint32{15, 10, 12, 13}},
	"atomic, 64":  {list{pm4.AtomicMem{Op: 0x30, Address: base, Source: 11}, pm4.AtomicMem{Op: 0x33, Address: base + 8, Source: 99}}, [4]uint32{1<<32 - 1, 10, 99, 0}},
	"call":        {list{place(buffers, write(base, 1, 1)), pm4.IndirectBuffer{Address: buffers, Dwords: 6}, write(base+4, 2)}, [4]uint32{1, 2, 12, 13}},
	"chain":       {list{place(buffers, write(base, 1, 1)), pm4.IndirectBuffer{Address: buffers, Dwords: 6, Chain: true}, write(base+4, 2)}, [4]uint32{1, 1, 12, 13}},
	"DMA copy":    {list{pm4.DMACopy{Count: 2, Src: base + 8, Dst: base}, pm4.DMACopy{Count: 1, Bytes: true, Src: base, Dst: base + 13}, pm4.DMANop{}}, [4]uint32{12, 13, 12, 12<<8 | 13}},
	"DMA writes":  {list{pm4.DMAFill{Dwords: 3, Dst: base, Value: 7}, pm4.DMAWrite{Dst: base + 4, Data: []uint32{8}}, pm4.DMAFence{Address: base + 12, Value: 9}, pm4.DMATrap{}}, [4]uint32{7, 8, 7, 9}},
}

func TestTransfers(t *testing.T) {
	for name, c := range transfers {
		r := newRig()
		if err := r.run(c.packets...); err != nil || !slices.Equal(bitfield.Dwords(r.data[:16]), c.want[:]) {
			t.Errorf("%s: got %d, %v; want %d", name, bitfield.Dwords(r.data[:16]), err, c.want)
		}
	}
}

func TestAtomicsByTheirSINumbers(t *testing.T) {
	const minusTwo = 1<<32 - 2
	for _, c := range [][4]uint64{ // operation, source, compare, what 10 becomes
		{0x07, 3, 0, 3}, {0x08, 3, 10, 3}, {0x08, 3, 9, 10}, {0x10, 12, 0, minusTwo},
		{0x12, minusTwo, 0, minusTwo}, {0x13, minusTwo, 0, 10}, {0x14, minusTwo, 0, 10}, {0x15, minusTwo, 0, minusTwo},
		{0x16, 6, 0, 2}, {0x17, 6, 0, 14}, {0x18, 6, 0, 12}, {0x19, 20, 0, 11}, {0x19, 10, 0, 0}, {0x1A, 20, 0, 9}, {0x1A, 4, 0, 4},
	} {
		r := newRig()
		err := r.run(pm4.AtomicMem{Op: pm4.AtomicOp(c[0]), Address: base, Source: c[1], Compare: c[2]})
		if got := bitfield.Dwords(r.data); err != nil || uint64(got[0]) != c[3] || got[1] != 11 {
			t.Errorf("%#x: got %d, %v", c, got[:2], err)
		}
	}
}

func TestWaits(t *testing.T) {
	// Whether 10 passes against the references 9, 10 and 11.
	for function, want := range []string{"yyy", "nny", "nyy", "nyn", "yny", "yyn", "ynn"} {
		for i, passes := range want {
			err := newRig().run(pm4.WaitRegMem{Function: pm4.Comparison(function), Memory: true, Address: base, Reference: 9 + uint32(i), Mask: 15})
			if !errors.Is(err, map[rune]error{'n': errWaiting}[passes]) {
				t.Errorf("10 %v %d: %v", pm4.Comparison(function), 9+i, err)
			}
		}
	}
	for _, wait := range (list{
		pm4.WaitRegMem{Function: pm4.Equal, Memory: true, Address: base, Reference: 1, Mask: 1},
		pm4.AtomicMem{Op: pm4.AtomicCompareSwap, Command: 1, Address: base, Compare: 1, Source: 1},
	}) {
		r := newRig()
		if err := r.run(wait, write(base+4, 5)); !errors.Is(err, errWaiting) || r.data[4] != 11 {
			t.Errorf("%T did not hold the stream: %v", wait, err)
		}
		r.data[0] = 1
		if err := r.resume(9); err != nil || r.data[4] != 5 {
			t.Errorf("%T did not let it go on: %v", wait, err)
		}
	}
}

var enable = pm4.Initiator{Enable: true}

// setUp has groups of 8 x 2 x 1 whose partial sizes are 3, 2 and 1, from ids 1, 0 and 0.
func setUp(more ...pm4.Packet) list {
	return append(list{pm4.Set(pm4.StartX, 1, 0, 0, 3<<16|8, 2<<16|2, 1<<16|1)}, more...)
}

func direct(x uint32, initiator pm4.Initiator) pm4.Packet {
	return pm4.DispatchDirect{Dim: [3]uint32{x, 2, 1}, Initiator: initiator}
}

func TestRegistersDecideTheGrid(t *testing.T) {
	for want, packets := range map[string]list{
		"[24 4 1] from [1 0 0]":   {direct(4, enable)},
		"[19 4 1] from [1 0 0]":   {direct(4, pm4.Initiator{Enable: true, PartialGroups: true})},
		"[32 4 1] from [0 0 0]":   {direct(4, pm4.Initiator{Enable: true, StartAtZero: true})},
		"[13 2 1] from [1 0 0]":   {direct(21, pm4.Initiator{Enable: true, ThreadDimensions: true})},
		"[80 24 13] from [1 0 0]": {pm4.SetBase{Index: 1, Address: base}, pm4.DispatchIndirect{Offset: 4, Initiator: enable}},
		"[8 2 5] from [1 0 0]":    {pm4.Set(pm4.DispatchInitiator, 1, 2, 1, 5)},
		"":                        {direct(1, enable), direct(0, pm4.Initiator{Enable: true, PartialGroups: true})},
	} {
		r, got := newRig(), ""
		err := r.run(setUp(packets...)...)
		for _, c := range r.launches {
			got += fmt.Sprint(c.Grid, " from ", c.FirstGroup)
		}
		if err != nil || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestRegistersDecideTheRest(t *testing.T) {
	r := newRig()
	err := r.run(setUp(
		pm4.Set(pm4.PgmLo, 0x1234, 0), pm4.Set(pm4.PgmRsrc1, 0x00af0083, 0x00011589), pm4.Set(pm4.TmpRingSize, 0x3020),
		pm4.Set(pm4.UserData0, 1, 0x8000_0002, 3, 4, 5), pm4.Set(pm4.PgmRsrc3, 0), direct(2, enable),
		pm4.Set(pm4.ScratchBaseLo, 0x0500_0007, 0), pm4.Note{Mark: pm4.NoteMark, LDSBytes: 300, EntryOffset: 8}, direct(2, enable),
		direct(2, enable),
	)...)
	plain := grid.Config{
		Entry: 0x123400, Grid: [3]uint64{8, 4, 1}, GroupSize: [3]uint32{8, 2, 1}, FirstGroup: [3]uint32{1},
		UserData: []uint32{1, 0x8000_0002, 3, 4}, GroupID: [3]bool{true, true}, GroupInfo: true, Scratch: true, LocalIDs: 3,
		VGPRs: 16, SGPRs: 24, Mode: 0x3f0, LDSBytes: 512, ScratchWaveBytes: 3072, ScratchWaves: 32,
	}
	based := plain
	based.UserData = []uint32{0x700, 0x8000_0005, 3, 4}
	noted := based
	noted.Entry, noted.LDSBytes = 0x123408, 300
	if want := []grid.Config{plain, noted, based}; err != nil || !reflect.DeepEqual(r.launches, want) {
		t.Errorf("%v\ngot  %+v\nwant %+v", err, r.launches, want)
	}
}

var refusals = map[string]list{
	"SET_SH_REG at dword 0: COMPUTE_PGM_RSRC3 is gfx10's": {pm4.Set(pm4.PgmRsrc3, 1)},
	"DISPATCH_DIRECT at dword 8: CS_W32_EN":               setUp(direct(2, pm4.Initiator{Enable: true, Wave32: true})),
	"COMPUTE_SHADER_EN is clear":                          setUp(direct(2, pm4.Initiator{})),
	"COMPUTE_NUM_THREAD_X gives work-groups a size of 0":  {direct(2, enable)},
	"gives the last group 0 work-items":                   setUp(pm4.Set(pm4.NumThreadX, 8), direct(2, pm4.Initiator{Enable: true, PartialGroups: true})),
	"over the limit of 1024 work-items":                   setUp(pm4.Set(pm4.NumThreadX, 1024), direct(2, enable)),
	"17 user SGPRs":                                       setUp(pm4.Set(pm4.PgmRsrc2, 17<<1), direct(2, enable)),
	"33024 bytes of LDS":                                  setUp(pm4.Set(pm4.PgmRsrc2, 129<<15), direct(2, enable)),
	"scratch to 0 wavefronts":                             setUp(pm4.Set(pm4.PgmRsrc2, 1), pm4.Set(pm4.TmpRingSize, 1<<12), direct(2, enable)),
	"fewer than 4 user SGPRs":                             setUp(pm4.Set(pm4.PgmRsrc2, 1), pm4.Set(pm4.ScratchBaseLo, 1), direct(2, enable)),
	"no SET_BASE":                                         {pm4.DispatchIndirect{Initiator: enable}},
	"base 2 is not for compute":                           {pm4.SetBase{Index: 2}},
	"register 0xc000 is past the last":                    {pm4.Set(pm4.ShEnd-4, 1, 2)},
	"register 0xb000 is past the last":                    {pm4.Set(pm4.ShStart-4, 1, 2)},
	"registers from index 0xffff run past":                {pm4.WriteData{Address: 0xffff, Data: []uint32{1, 2}}},
	"0x1002 is not a multiple of 4":                       {write(base+2, 1)},
	"0x1004 is not a multiple of 8":                       {pm4.AtomicMem{Op: 0x2F, Address: base + 4}},
	"0 bytes past the end of data":                        {write(base+4096, 1)},
	"not all in the GDS":                                  {pm4.WriteData{To: pm4.InGDS, Address: 1 << 16, Data: []uint32{1}}},
	"SRC_SEL 4 is undefined":                              {pm4.CopyData{From: 4}},
	"operation 0x11 is undefined":                         {pm4.AtomicMem{Op: 0x11, Address: base}},
	"FUNCTION 7":                                          {pm4.WaitRegMem{Function: 7}},
	"DATA_SEL 4":                                          {pm4.EventWriteEOP{Write: 4}},
	"6 bytes are not a whole number":                      {pm4.CPDMA{From: pm4.EndFill, Dst: base, Bytes: 6}},
	"later than SI; use EVENT_WRITE_EOP":                  {pm4.Other{Opcode: 0x49, Body: []uint32{0}}},
	"OPCODE_0x2D at dword 0":                              {pm4.Other{Opcode: 0x2D, Body: []uint32{0}}},
	"COMPUTE_USER_DATA_0, masked with 0x1, is 0x0":        {pm4.WaitRegMem{Function: pm4.Equal, Address: user0, Reference: 1, Mask: 1}},
	"must be == 0x2: nothing on the device can end":       {pm4.WaitRegMem{Function: pm4.Equal, Memory: true, Address: base, Reference: 2, Mask: 1}},
	"nest only 2 deep":                                    {place(buffers, pm4.IndirectBuffer{Address: buffers, Dwords: 4}), pm4.IndirectBuffer{Address: buffers, Dwords: 4}},
	"in the buffer at 0x10000: WRITE_DATA at dword 0":     {place(buffers, write(base, 1)), pm4.IndirectBuffer{Address: buffers, Dwords: 4}},
	"in the indirect buffer at 0x10000: WRITE_DATA":       {place(buffers, write(0, 1)), pm4.IndirectBuffer{Address: buffers, Dwords: 5}},
	"DMA_COPY at dword 0: address 0x1001":                 {pm4.DMACopy{Count: 1, Src: base + 1, Dst: base + 8}},
	"DMA_CONSTANT_FILL at dword 0: 4100 bytes":            {pm4.DMAFill{Dwords: 1025, Dst: base}},
	"chain in a circle": {
		place(buffers, pm4.Nop{Data: make([]uint32, 995)}, pm4.IndirectBuffer{Address: buffers, Dwords: 1000, Chain: true}),
		pm4.IndirectBuffer{Address: buffers, Dwords: 1000},
	},
}

func TestRefusalsLeaveTheProcessorUsable(t *testing.T) {
	for want, packets := range refusals {
		r := newRig()
		if err := r.run(packets...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if err := r.run(write(base+4, 1)); err != nil || r.data[0] != 10 || r.data[4] != 1 || len(r.launches) != 0 {
			t.Errorf("after %q: %v, memory %d, launches %v", want, err, r.data[:8], r.launches)
		}
	}
}

func TestOnlySIRefusesExtensionsHoweverTheyCome(t *testing.T) {
	for _, packets := range []list{
		{pm4.AcquireMem{}},
		{pm4.Set(pm4.ScratchBaseLo, 1)},
		setUp(direct(9, pm4.Initiator{Enable: true, ThreadDimensions: true})),
		{place(buffers, pm4.ShortNop{}), pm4.IndirectBuffer{Address: buffers, Dwords: 1}},
		{pm4.CopyData{From: pm4.Immediate, Src: 1, Dst: uint64(pm4.ScratchBaseLo / 4)}},
	} {
		r := newRig()
		if err := r.run(packets...); err != nil {
			t.Error(err)
		}
		r.OnlySI = true
		if err := r.run(packets...); err == nil || !strings.Contains(err.Error(), "SI has no") {
			t.Errorf("%+v: %v", packets, err)
		}
	}
}

func fuzz(f *testing.F, engine pm4.Engine) {
	seed := func(packets list) {
		if own, stream := encode(packets...); own == engine && len(stream) < 100 {
			f.Add(bitfield.Bytes(stream...))
		}
	}
	for _, c := range transfers {
		seed(c.packets)
	}
	for _, packets := range refusals {
		seed(packets)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := newRig()
		if r.Start(engine, bitfield.Dwords(data)) == nil {
			_ = r.resume(20) // any outcome but a crash will do
		}
		for _, c := range r.launches {
			if err := c.Validate(); err != nil {
				t.Error("a launch got through:", err)
			}
		}
		if err := r.run(write(base, 99)); err != nil || r.data[0] != 99 {
			t.Error("the processor is no longer usable:", err)
		}
	})
}

func FuzzPM4(f *testing.F) { fuzz(f, pm4.CP) }
func FuzzDMA(f *testing.F) { fuzz(f, pm4.DMA) }
