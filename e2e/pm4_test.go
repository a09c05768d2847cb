package e2e

import "testing"

func TestPM4OfALaunchReadsBackTheSame(t *testing.T) {
	folder := kernel(t, "k.s", double, exactGrid)
	direct := expect(t, command(folder, "pm4 k.toml"), 0, "DISPATCH_DIRECT  c0031502 00000002 00000001 00000001 00000003", "CS_PARTIAL_FLUSH")
	again := expect(t, shell(folder, `"$0" pm4 k.toml --hex >k.hex && "$0" pm4 k.hex`), 0)
	if again.Stdout != direct.Stdout {
		t.Errorf("from hex:\n%s\nfrom the launch:\n%s", again.Stdout, direct.Stdout)
	}
}

func TestPM4OfFiles(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"flush.bin": "\x00\x46\x00\xc0\x07\x04\x00\x00", "short.bin": "\x00\x46\x00\xc0\x07", "empty.hex": "",
		"cut.hex": "80000000 c0031502 1 1", "typo.hex": "80000000\n8000000O", "dma.hex": "d0000004 1000 7 10000",
		"later.hex": "c0031502 40 1 1 8021",
	})
	expect(t, command(folder, "pm4 flush.bin"), 0, "EVENT_WRITE", "CS_PARTIAL_FLUSH")
	expect(t, command(folder, "pm4 dma.hex --dma"), 0, "DMA_CONSTANT_FILL", "0x100001000")
	expect(t, command(folder, "pm4 later.hex"), 0, "USE_THREAD_DIMENSIONS", "not on SI: gfx7", "CS_W32_EN", "not on SI: gfx10")
	expect(t, command(folder, "pm4 cut.hex"), 2, "cut.hex: DISPATCH_DIRECT at dword 1", "ends after 3")
	expect(t, command(folder, "pm4 typo.hex"), 2, "typo.hex: line 2", "8000000O")
	expect(t, command(folder, "pm4 short.bin"), 2, "5 bytes")
	expect(t, command(folder, "pm4 empty.hex"), 2, "no packet")
}

func TestBlitKernelsRunAsExamplesWithoutClang(t *testing.T) {
	for name, want := range map[string]struct{ at, value uint32 }{
		"copy_buffer_aligned": {999, 999}, "copy_rect_aligned": {9*16 + 12, 9*19 + 12}, "fill_buffer": {999, 3},
		"copy_image": {4, 256 + 2*16 + 1}, "copy_image_1d_array": {5 * 16, 16},
		"copy_image_to_buffer": {0, 3*16 + 2}, "copy_buffer_to_image": {4*16 + 2, 12},
	} {
		folder := t.TempDir()
		expect(t, withNoClang(t, command(folder, "run example:blit_"+name+" --save .")), 0)
		if got := readNPY[uint32](t, folder, "dst.npy")[want.at]; got != want.value {
			t.Errorf("%s: element %d is %d, want %d", name, want.at, got, want.value)
		}
	}
	for name, want := range map[string]struct{ at, value int }{
		"copy_buffer": {1002, 1002 % 256}, "copy_rect": {9*16 + 12, 9*19 + 12}, "fill_image": {4*(3*16+2) + 1, 128},
	} {
		folder := t.TempDir()
		expect(t, withNoClang(t, command(folder, "run example:blit_"+name+" --save .")), 0)
		if got := readNPY[uint8](t, folder, "dst.npy")[want.at]; int(got) != want.value {
			t.Errorf("%s: element %d is %d, want %d", name, want.at, got, want.value)
		}
	}
}
