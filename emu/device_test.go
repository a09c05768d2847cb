package emu_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/verify/devicetest"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

func send(t *testing.T, r *devicetest.Rig, packets ...pm4.Packet) *emu.Fence {
	return r.Submit(t.Context(), pm4.CP, must(pm4.CP.Encode(packets...)))
}

func waitFor(r *devicetest.Rig, flag uint64) pm4.Packet {
	return pm4.WaitRegMem{Function: pm4.Equal, Memory: true, Address: r.At(flag), Reference: 1, Mask: 1}
}

func raise(r *devicetest.Rig, flag uint64) pm4.Packet {
	return pm4.WriteData{To: pm4.InMemory, Address: r.At(flag), Data: []uint32{1}}
}

func second[T any](_ T, err error) error { return err }

func TestErrorsLeaveTheDeviceUsable(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{Memory: 1 << 20, Patience: 20 * time.Millisecond, MaxInstructions: 10_000, OnlySI: true})
	ctx, one := t.Context(), [3]uint32{1}
	freed := r.Assemble("s_endpgm")
	orphan := must(freed.Prepare("", devicetest.Line(1, 1)))
	freed.Free()
	for _, c := range []struct {
		err, cause error
		want       string
	}{
		{send(t, r, waitFor(r, 0), raise(r, 1)).Wait(), emu.ErrStalled, "WAIT_REG_MEM at dword 0: byte 0 of flags"},
		{r.Submit(ctx, pm4.CP, append(must(pm4.CP.Encode(raise(r, 1))), 0xc0031502, 1)).Wait(), nil, "DISPATCH_DIRECT at dword 5"},
		{r.Submit(ctx, pm4.DMA, []uint32{0x30000001}).Wait(), nil, "DMA_COPY at dword 0"},
		{send(t, r, raise(r, 1), pm4.AcquireMem{}).Wait(), nil, "SI has no ACQUIRE_MEM"},
		{r.Handshake(devicetest.Ignored, 0, 1).Launch(ctx).Wait(), emu.ErrInstructionLimit, "10000"},
		{r.Handshake(devicetest.Wild, devicetest.Set, 1).Launch(ctx).Wait(), nil, "buffer_store_dword v1, off, s[4:7], 0 glc (test.s:7), wavefront 0, lane 0"},
		{orphan.Launch(ctx).Wait(), nil, "freed"},
		{r.Launch(ctx, emu.Dispatch{Code: 256, Grid: one, GroupSize: one}).Wait(), nil, "no code at 0x100"},
		{r.Launch(ctx, emu.Dispatch{Grid: one}).Wait(), nil, "at least 1"},
		{r.Launch(ctx, emu.Dispatch{Grid: one, GroupSize: one, SGPRs: 105}).Wait(), nil, "105 SGPRs"},
		{r.Launch(ctx, emu.Dispatch{Grid: one, GroupSize: one, FirstGroup: [3]uint32{1<<32 - 1}}).Wait(), nil, "past the last id"},
		{r.Copy(ctx, r.At(1), r.At(devicetest.Set), 8), nil, "not all mapped"},
		{r.Copy(ctx, r.At(1), r.At(0), 8), nil, "overlap"},
		{r.Write(r.At(15), make([]byte, 5)), nil, "byte 60 of flags"},
		{second(r.Alloc("huge", emu.GTT, 1<<20)), emu.ErrMemoryLimit, "huge needs 1048576 bytes"},
		{second(r.AllocAt("twin", emu.VRAM, 8, r.Flags.Address)), nil, "would overlap flags"},
		{second(r.AllocAt("odd", emu.VRAM, 8, 100)), nil, "multiple of 4096"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) || c.cause != nil && !errors.Is(c.err, c.cause) {
			t.Errorf("got %v, want %q", c.err, c.want)
		}
	}
	if r.Flag(1) != 0 {
		t.Error("failed work raised a flag")
	}
	if err := r.Handshake(2, devicetest.Set, 3).Launch(ctx).Wait(); err != nil || r.Flag(3) != 1 {
		t.Error("the device is not usable:", err)
	}
}

func TestAWaitLastsWhileAKernelRuns(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{Patience: time.Millisecond})
	spinning := r.Handshake(0, 1, 2).Launch(t.Context())
	r.Await(0)
	core, waiting := (*host.Device)(r.Device).Core(), make(chan error)
	go func() {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		waiting <- core.Drive(ctx, func() (cp.State, error) { return cp.Waiting, nil }, func() string { return "the test" })
	}()
	if err := <-waiting; !errors.Is(err, context.DeadlineExceeded) {
		t.Error("the wait ended early:", err)
	}
	r.Raise(1)
	check(spinning.Wait())
}

func TestConcurrentRingsEndEachOthersWaits(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	first, queued := send(t, r, waitFor(r, 0), raise(r, 1)), r.Handshake(2, 3, 4).Launch(t.Context())
	if r.Flag(2) != 0 {
		t.Error("a submission overtook another")
	}
	r.Raise(0)
	r.Await(2)
	check(r.Copy(t.Context(), r.At(3), r.At(devicetest.Set), 4))
	check(r.Wait(t.Context()))
	if err := errors.Join(first.Wait(), queued.Wait()); err != nil || !slices.Equal(r.Dwords(r.At(0), 5), []uint32{1, 1, 1, 1, 1}) {
		t.Error(err, r.Dwords(r.At(0), 5))
	}
}

func TestConcurrentCancelAndCloseStopAKernel(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	ctx, cancel := context.WithCancel(t.Context())
	cancelled, closed, never := r.Handshake(0, 9, 1).Launch(ctx), r.Handshake(2, 9, 3).Launch(t.Context()), send(t, r, raise(r, 4))
	r.Await(0)
	cancel()
	r.Await(2)
	r.Close()
	if a, b, c := cancelled.Wait(), closed.Wait(), never.Wait(); !errors.Is(a, context.Canceled) || !errors.Is(b, emu.ErrClosed) || !errors.Is(c, emu.ErrClosed) {
		t.Error(a, b, c)
	}
	if _, err := r.Alloc("late", emu.VRAM, 1); !errors.Is(err, emu.ErrClosed) || r.Flag(4) != 0 {
		t.Error("a closed device took work:", err)
	}
}

func TestConcurrentTransfersBesideARunningKernel(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	call := r.Handshake(0, 1, 2)
	_, before := r.Memory()
	spinning := call.Launch(t.Context())
	var users sync.WaitGroup
	for user := range 8 {
		users.Go(func() {
			want := bytes.Repeat([]byte{byte(user), 1, 2}, 1000+user)
			from, to := must(r.Alloc("from", emu.VRAM, 4096)), must(r.Alloc("to", emu.GTT, 4096))
			check(r.Write(from.Address+uint64(user), want))
			check(r.Copy(t.Context(), to.Address, from.Address+uint64(user), uint64(len(want))))
			if !bytes.HasPrefix(to.Bytes(), append(want, 0)) {
				t.Errorf("the copy of user %d is wrong", user)
			}
			from.Free()
			to.Free()
		})
	}
	users.Wait()
	r.Raise(1)
	check(spinning.Wait())
	if _, after := r.Memory(); after != before {
		t.Errorf("%d bytes are free, and were %d", after, before)
	}
}

func TestKernelsAndPacketsShareTheGDS(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	call := must(r.Assemble("s_mov_b32 m0, 0xffff\nv_mov_b32 v1, 2\nds_add_u32 v0, v1 offset:8 gds\ns_endpgm").Prepare("", devicetest.Line(1, 1)))
	send(t, r, pm4.WriteData{To: pm4.InGDS, Address: 8, Data: []uint32{40}})
	call.Launch(t.Context())
	if err := send(t, r, pm4.CopyData{From: pm4.InGDS, To: pm4.InMemory, Src: 8, Dst: r.At(0)}).Wait(); err != nil || r.Flag(0) != 42 {
		t.Error(r.Flag(0), err)
	}
}

func TestALaunchSeesCodeThatWasWrittenOver(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	const source = "s_load_dwordx2 s[8:9], s[0:1], 0\nv_mov_b32 v1, 1000\ns_mov_b32 s10, -1\ns_mov_b32 s11, 0xf000\ns_waitcnt 0\n" +
		"buffer_atomic_add v1, off, s[8:11], 0\ns_endpgm"
	module := r.Assemble(source)
	call := must(module.Prepare("", devicetest.Line(100, 1), emu.Address(r.At(0))))
	for range 2 {
		check(call.Launch(t.Context()).Wait())
	}
	check(r.Write(module.Code()+8, []byte{1, 0})) // the literal
	if err := call.Launch(t.Context()).Wait(); err != nil || r.Flag(0) != 200_100 {
		t.Error(r.Flag(0), err)
	}
}

func TestEmptyTransfersSucceed(t *testing.T) {
	r := devicetest.New(t, emu.DeviceOptions{})
	empty := must(r.Alloc("empty", emu.VRAM, 0)).Address
	if err := errors.Join(r.Write(empty, nil), r.Read(nil, empty), r.Copy(t.Context(), empty, r.At(0), 0)); err != nil {
		t.Error(err)
	}
}
