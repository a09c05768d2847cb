package radeon

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/pm4"
	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drmtest"
)

// scratchJob ends at once, and has so many bytes of private memory for each work-item.
func scratchJob(t *testing.T, items, group, private int) *emu.Job {
	source := fmt.Sprintf(`.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
		.text
		.globl k
		.p2align 8
		.type k,@function
		k: s_endpgm
		.rodata
		.p2align 6
		.amdhsa_kernel k
		.amdhsa_private_segment_fixed_size %d
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_next_free_vgpr 4
		.amdhsa_next_free_sgpr 8
		.end_amdhsa_kernel`, private)
	return load(t, emu.Loader{Files: launch.Files{"k.s": []byte(source)}}, fmt.Sprintf("program = 'k.s'\nglobal = [%d]\nlocal = [%d]", items, group))
}

// beforeDispatch returns the count of scratch slots that a stream sets, and the events that it sends first.
func beforeDispatch(t *testing.T, stream []uint32) (slots uint16, events []uint32) {
	packets, err := pm4.CP.Decode(stream)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range packets {
		switch d.Packet.(type) {
		case pm4.DispatchDirect:
			return slots, events
		case pm4.EventWrite:
			events = append(events, d.Words[1])
		}
		for _, w := range d.Writes() {
			if w.Register == pm4.TmpRingSize {
				slots = pm4.Unpack[pm4.TmpRing](w.Value).Waves
			}
		}
	}
	t.Fatal("there is no dispatch")
	return 0, nil
}

func TestEachEngineGetsWholeGroupsOfScratch(t *testing.T) {
	const huge = 100 << 10 // 25 MiB for a group of 256, which is more than the gap after a buffer
	eachDriver(t, func(t *testing.T, card drmtest.Card) {
		for _, c := range []struct {
			items, group, private int
			engines, units        uint32
			slots                 uint16
		}{
			{64, 64, 16, 2, 32, 2}, {256, 256, 16, 2, 32, 8}, {192, 64, 16, 2, 32, 4}, {768, 256, 16, 2, 32, 16},
			{1 << 17, 64, 16, 2, 32, 1024}, {1 << 17, 192, 16, 2, 20, 636}, {1 << 14, 192, 16, 1, 5, 159},
			{256, 256, huge, 1, 10, 4},
		} {
			if c.private == huge && card.Driver == "amdgpu" {
				continue // Once is enough for so much memory.
			}
			card.Engines, card.Units = c.engines, c.units
			system, job := drmtest.New(card), scratchJob(t, c.items, c.group, c.private)
			if _, err := runOn(t.Context(), t, system, job); err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			sent, _ := beforeDispatch(t, system.LastLaunch)
			if printed, _ := beforeDispatch(t, job.Stream()); sent != c.slots || c.units == 32 && printed != c.slots {
				t.Errorf("%+v: the card got %d slots, and the job's stream has %d", c, sent, printed)
			}
		}
		card.Engines = 2
		_, err := runOn(t.Context(), t, drmtest.New(card), scratchJob(t, 256, 256, huge))
		wantError(t, err, "25 MiB of scratch", "2 shader engines")
	})
}

func TestLargeGroupsWaitForOtherWork(t *testing.T) {
	for group, want := range map[int][]uint32{256: nil, 257: {0x410, 0x407}} { // Mesa's words
		system := drmtest.New(drmtest.Radeon())
		if _, err := runOn(t.Context(), t, system, scratchJob(t, group, group, 0)); err != nil {
			t.Fatal(err)
		}
		if _, events := beforeDispatch(t, system.LastLaunch); !slices.Equal(events, want) {
			t.Errorf("groups of %d come after the events %#x", group, events)
		}
	}
}

func TestACardThatWouldStayHungGetsNoWorkUnasked(t *testing.T) {
	byDefault, unknown, patient, patientRadeon := drmtest.AMDGPU(), drmtest.AMDGPU(), drmtest.AMDGPU(), drmtest.Radeon()
	byDefault.Recovery, unknown.Recovery, patient.LockupTimeout, patientRadeon.LockupTimeout = "-1", "", "-1", "0"
	for card, want := range map[drmtest.Card]string{
		byDefault: "amdgpu.gpu_recovery=1", unknown: "amdgpu.gpu_recovery=1", patient: "amdgpu.lockup_timeout=-1", patientRadeon: "radeon.lockup_timeout=0",
	} {
		system := drmtest.New(card)
		_, err := runOn(t.Context(), t, system, squaresJob(t, 64, 64, 64))
		if wantError(t, err, want, "--risk-hang"); len(system.Submissions) > 0 {
			t.Errorf("it was sent: %v", system.Submissions)
		}
		risked := &backend.Work{Job: squaresJob(t, 64, 64, 64), RiskHang: true}
		if _, err := (Backend{System: system}).Run(t.Context(), 0, risked); err != nil {
			t.Fatal(err)
		}
		checkSquares(t, risked.Job, 64)

		card.Hang, risked.Job = true, squaresJob(t, 64, 64, 64)
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if _, err := (Backend{System: drmtest.New(card)}).Run(ctx, 0, risked); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a hang ended with %v", err)
		}
		cancel()
	}
}
