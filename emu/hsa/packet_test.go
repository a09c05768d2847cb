package hsa_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/hsa"
	"github.com/gpuweb/gpuweb/emu/internal/verify/devicetest"
)

// The bytes came from a C program that filled the structures of ROCR 5.2's hsa.h.
func TestKnownPackets(t *testing.T) {
	for text, packet := range map[string]hsa.Packet{
		"0213030008000400020000006400000032000000060000003000000000040000" +
			"0002000001000000100000020100000000000000000000004000000401000000": hsa.KernelDispatch{
			Header:     hsa.Header{Type: hsa.TypeKernelDispatch, Barrier: true, Acquire: hsa.ScopeAgent, Release: hsa.ScopeSystem},
			Dimensions: 3, GroupSize: [3]uint16{8, 4, 2}, Grid: [3]uint32{100, 50, 6}, PrivateBytes: 48, LDSBytes: 1024,
			KernelObject: 0x100000200, Kernarg: 0x102000010, Completion: 0x104000040,
		},
		"0500000000000000110000000000000022000000000000000000000000000000" +
			"4400000000000000550000005500000000000000000000006600000000000000": hsa.Barrier{
			Header: hsa.Header{Type: hsa.TypeBarrierOr}, Signals: [5]uint64{0x11, 0x22, 0, 0x44, 0x5500000055}, Completion: 0x66,
		},
	} {
		want := must(hex.DecodeString(text))
		if got, err := hsa.Encode(packet); err != nil || !bytes.Equal(got, want) {
			t.Errorf("got %x, %v; want %x", got, err, want)
		}
		if got, err := hsa.Decode(want); err != nil || got != packet {
			t.Errorf("got %+v, %v; want %+v", got, err, packet)
		}
		if _, err := hsa.Decode(want[:63]); !errors.Is(err, hsa.InvalidPacketFormat) {
			t.Error("a truncated packet:", err)
		}
	}
}

// declare makes an amdhsa kernel, k, of a body and some directives.
func declare(body string, directives ...string) string {
	return fmt.Sprintf(`.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
		.text
		.p2align 8
		.type k,@function
		k: %s
		s_endpgm
		.rodata
		.p2align 6
		.amdhsa_kernel k
		.amdhsa_next_free_vgpr 4
		.amdhsa_next_free_sgpr 32
		.amdhsa_%s
		.end_amdhsa_kernel`, body, strings.Join(directives, "\n.amdhsa_"))
}

func TestUserSGPRsAreWhatTheDescriptorAsksFor(t *testing.T) {
	// It stores a value that went through scratch, its user SGPRs from the queue's address on, and its packet's grid size.
	body := `s_load_dwordx2 s[20:21], s[8:9], 0
		s_load_dword s15, s[4:5], 3
		s_mov_b32 s22, -1
		s_mov_b32 s23, 0xf000
		v_mov_b32 v1, 77
		buffer_store_dword v1, off, s[0:3], s14 offset:60
		s_waitcnt 0
		buffer_load_dword v2, off, s[0:3], s14 offset:60
		s_waitcnt 0
		buffer_store_dword v2, off, s[20:23], 0`
	for i, sgpr := range []int{6, 7, 8, 9, 10, 11, 12, 15} {
		body += fmt.Sprintf("\nv_mov_b32 v1, s%d\nbuffer_store_dword v1, off, s[20:23], 0 offset:%d", sgpr, 4+4*i)
	}
	r := newRig(t, emu.DeviceOptions{})
	module := r.Assemble(declare(body, "user_sgpr_private_segment_buffer 1", "user_sgpr_dispatch_ptr 1", "user_sgpr_queue_ptr 1",
		"user_sgpr_kernarg_segment_ptr 1", "user_sgpr_dispatch_id 1", "user_sgpr_private_segment_size 1", "private_segment_fixed_size 8",
		"system_sgpr_private_segment_wavefront_offset 1"))
	call := must(module.Prepare("k", devicetest.Line(5, 5), emu.Address(r.At(0))))
	q := r.queue(hsa.QueueOptions{Size: 4})
	r.submit(q, hsa.Barrier{Header: hsa.Header{Type: hsa.TypeBarrierAnd}})
	packet := hsa.Dispatch(call, nil)
	packet.PrivateBytes = 64
	r.finish(r.submit(q, packet))

	want := []uint32{77, uint32(q.Address), uint32(q.Address >> 32), uint32(call.Kernarg), uint32(call.Kernarg >> 32), 1, 0, 64, 5}
	if got := r.Dwords(r.At(0), 9); !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
	// The offsets are those of amd_queue_t: the type, features, ring, doorbell and size; the two indices.
	header := r.Dwords(q.Address, 64)
	want = []uint32{0, 1, uint32(q.Base), uint32(q.Base >> 32), uint32(q.Doorbell.Handle()), uint32(q.Doorbell.Handle() >> 32), 4}
	if !slices.Equal(header[:7], want) || header[56/4] != 2 || header[128/4] != 2 {
		t.Errorf("the amd_queue_t is %x", header)
	}
}

// inject puts raw bytes in a queue's first slot.
func (r *rig) inject(q *hsa.Queue, data []byte) {
	q.AddWriteIndex(1)
	must(0, r.Write(q.Base, data))
	q.Doorbell.Store(0)
}

func TestABadPacketStopsItsQueueWithTheSpecificationsCode(t *testing.T) {
	r := newRig(t, emu.DeviceOptions{})
	needy := must(r.Assemble(declare("", "group_segment_fixed_size 64", "private_segment_fixed_size 16")).Prepare("k", devicetest.Line(1, 1)))
	good, wild := r.Handshake(0, devicetest.Set, 0), r.Handshake(devicetest.Wild, devicetest.Set, 0)
	type packet = hsa.KernelDispatch
	for name, c := range map[string]struct {
		want   uint32
		change func(*packet)
	}{
		"vendor":          {0x1009, func(p *packet) { p.Header.Type = hsa.TypeVendor }},
		"agent":           {0x1009, func(p *packet) { p.Header.Type = hsa.TypeAgentDispatch }},
		"unknown type":    {0x1009, func(p *packet) { p.Header.Type = 200 }},
		"reserved bits":   {0x1009, func(p *packet) { p.Header.Type = hsa.TypeBarrierAnd }},
		"scope":           {0x1009, func(p *packet) { p.Header.Release = 3 }},
		"no dimensions":   {0x1009, func(p *packet) { p.Dimensions = 0 }},
		"unused axis":     {0x1009, func(p *packet) { p.Grid[1] = 2 }},
		"empty group":     {0x1009, func(p *packet) { p.GroupSize[0] = 0 }},
		"small grid":      {0x1009, func(p *packet) { p.GroupSize[0] = 2 }},
		"kernarg":         {0x1009, func(p *packet) { p.Kernarg += 8 }},
		"large group":     {0x100D, func(p *packet) { p.GroupSize[0], p.Grid[0] = 1025, 1025 }},
		"unknown kernel":  {0x1010, func(p *packet) { p.KernelObject += 4 }},
		"too much LDS":    {0x1008, func(p *packet) { p.LDSBytes = 32<<10 + 1 }},
		"too much stack":  {0x1008, func(p *packet) { p.PrivateBytes = 1<<32 - 1 }},
		"too little LDS":  {0x1003, func(p *packet) { *p = hsa.Dispatch(needy, nil); p.LDSBytes-- }},
		"too little room": {0x1003, func(p *packet) { *p = hsa.Dispatch(needy, nil); p.PrivateBytes-- }},
		"unknown signal":  {0x1006, func(p *packet) { p.Completion = r.At(0) }},
		"fault":           {0x1016, func(p *packet) { *p = hsa.Dispatch(wild, nil) }},
	} {
		reported := make(chan error, 2)
		q := r.queue(hsa.QueueOptions{Size: 2, SingleProducer: true, Callback: func(q *hsa.Queue, err error) {
			q.Destroy()
			reported <- err
		}})
		bad, behind := hsa.Dispatch(good, nil), must(r.agent.NewSignal(1))
		c.change(&bad)
		must(0, errors.Join(q.WritePacket(0, bad), q.WritePacket(1, hsa.Dispatch(good, behind))))
		q.Doorbell.Store(1)

		err := <-reported
		if status, _ := errors.AsType[hsa.Status](err); uint32(status) != c.want || !strings.Contains(err.Error(), "packet 0") {
			t.Errorf("%s: got %v, want %#x", name, err, c.want)
		}
		value, waited := behind.Wait(t.Context(), hsa.Equal, 0)
		if _, late := q.Submit(t.Context(), bad); value != 1 || !errors.Is(waited, err) || !errors.Is(late, err) || r.Flag(0) != 0 {
			t.Errorf("%s: the queue went on: %d, %v, %v", name, value, waited, late)
		}
		if fault, ok := errors.AsType[*emu.FaultError](err); ok != (name == "fault") || ok && fault.Line != 7 {
			t.Errorf("%s: the fault is %+v", name, fault)
		}
	}
	r.finish(r.submit(r.queue(hsa.QueueOptions{Size: 1}), hsa.Dispatch(good, nil)))
}

func FuzzAQL(f *testing.F) {
	// A new rig gives the same addresses each time, so the seeds name real kernels and signals.
	start := func(t testing.TB) (*rig, hsa.KernelDispatch) {
		r := newRig(t, emu.DeviceOptions{Memory: 16 << 20, MaxInstructions: 1000, Patience: time.Millisecond})
		return r, hsa.Dispatch(r.Handshake(0, devicetest.Set, 1), must(r.agent.NewSignal(1)))
	}
	_, good := start(f)
	f.Add(must(hsa.Encode(good)))
	f.Add(must(hsa.Encode(hsa.Barrier{Header: hsa.Header{Type: hsa.TypeBarrierOr}, Signals: [5]uint64{good.Completion}})))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = append(slices.Clone(data), make([]byte, hsa.PacketBytes)...)[:hsa.PacketBytes]
		packet, malformed := hsa.Decode(data)
		if malformed == nil && !bytes.Equal(must(hsa.Encode(packet)), data) {
			t.Errorf("%+v does not encode to %x", packet, data)
		}
		r, good := start(t)
		q, behind := r.queue(hsa.QueueOptions{Size: 2}), must(r.agent.NewSignal(1))
		r.inject(q, data)
		good.Completion = behind.Handle()
		if _, err := q.Submit(t.Context(), good); err == nil {
			if _, err = behind.Wait(t.Context(), hsa.Equal, 0); err == nil && malformed != nil {
				t.Errorf("the queue ran past a packet with %v", malformed)
			}
		}
		q.Destroy()
		must(0, r.Handshake(2, devicetest.Set, 3).Launch(t.Context()).Wait())
	})
}
