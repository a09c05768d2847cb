package conformance

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// The types of image.
const (
	kind1D = 8 + iota
	kind2D
	kind3D
	kindCube
	kind1DArray
	kind2DArray
)

const (
	imageRegister   = 8
	samplerRegister = 16
	imageBytes      = 4096
)

// picture is an image in a case's memory.
type picture struct {
	kind, tiling uint32
	texelFormat
	size                  [3]int // the last counts the layers of an array
	levels                []level
	baseLevel, firstLayer int
	minLOD                float64
}

// level is in texels, worked by hand from the rules of the linear layout for texels of 4 bytes.
type level struct{ start, pitch, rows int }

func pictures() []picture {
	rgba, chain := texelFormat{data: 10}, []level{{0, 16, 8}, {128, 16, 4}, {192, 64, 1}}
	bgr := texelFormat{data: 10, number: snorm, selects: 6 | 5<<3 | 4<<6 | 1<<9}
	return []picture{
		{kind: kind2D, texelFormat: rgba, size: [3]int{13, 7, 1}, levels: chain},
		{kind: kind2DArray, texelFormat: rgba, size: [3]int{6, 4, 3}, levels: []level{{0, 16, 4}}, firstLayer: 1},
		{kind: kind2D, texelFormat: bgr, size: [3]int{13, 7, 1}, levels: chain, baseLevel: 1, minLOD: 1.25},
		{kind: kindCube, texelFormat: rgba, size: [3]int{4, 4, 6}, levels: []level{{0, 16, 4}, {512, 32, 2}}},
		{kind: kind1D, texelFormat: texelFormat{data: 10, number: srgb}, size: [3]int{20, 1, 1}, levels: []level{{0, 64, 1}, {64, 64, 1}}},
		{kind: kind3D, texelFormat: rgba, size: [3]int{5, 6, 3}, levels: []level{{0, 16, 8}, {512, 16, 4}}},
		{kind: kind1DArray, texelFormat: texelFormat{data: 5}, size: [3]int{9, 1, 3}, levels: []level{{0, 64, 1}, {256, 64, 1}}},
	}
}

// strip is a row of texels of any size.
func strip(f texelFormat) picture {
	return picture{kind: kind1D, texelFormat: f, size: [3]int{60, 1, 1}, levels: []level{{0, 256, 1}}}
}

func (p picture) isLayered() bool { return p.kind >= kindCube }

func (p picture) dimensions() int {
	return map[uint32]int{kind1D: 1, kind1DArray: 1, kind2D: 2, kind2DArray: 2, kindCube: 2, kind3D: 3}[p.kind]
}

func (p picture) levelCount() int { return len(p.levels) - p.baseLevel }

// sizeAt counts levels from the base level.
func (p picture) sizeAt(level int) (size [3]int) {
	for axis := range size {
		size[axis] = max(p.size[axis]>>(p.baseLevel+level), 1)
	}
	if p.isLayered() {
		size[2] = p.size[2] - p.firstLayer
	}
	return size
}

func (p picture) words() []uint32 {
	depth := choose(p.kind == kindCube, p.size[2]/6, p.size[2])
	return []uint32{
		MemoryAddress >> 8, uint32(p.minLOD*256)<<8 | p.data<<20 | p.number<<26, uint32(p.size[0] - 1 | (p.size[1]-1)<<14),
		cmp.Or(p.selects, identitySelects) | uint32(p.baseLevel<<12|(len(p.levels)-1)<<16) | cmp.Or(p.tiling, 8)<<20 | uint32(bit(len(p.levels) > 1))<<25 | p.kind<<28,
		uint32(depth - 1 | (p.levels[0].pitch-1)<<13), uint32(choose(p.isLayered(), p.firstLayer|(p.size[2]-1)<<13, 0)), 0, 0,
	}
}

func (p picture) newCase(code string) *Case {
	c := one(code+choose(p.isLayered(), " da", ""), "", "").givenWords(imageRegister, p.words()...)
	c.Name += fmt.Sprintf(" (type %d, format %d, number format %d)", p.kind, p.data, p.number)
	c.Memory = randomBytes(seeded(c.Name), imageBytes)
	return c
}

func (p picture) locate(at [3]int, level int) spot {
	if level >= p.levelCount() {
		return spot{}
	}
	for axis, size := range p.sizeAt(level) {
		if at[axis] < 0 || at[axis] >= size {
			return spot{}
		}
	}
	l := p.levels[p.baseLevel+level]
	return spot{(l.start + ((p.firstLayer+at[2])*l.rows+at[1])*l.pitch + at[0]) * p.bytes(), true}
}

// start gives each lane a texel of its own, or a place just outside the image.
func (p picture) start(name string, data, bytes int, mask uint32, mip bool, flags string) (*wave, func(lane int) spot) {
	w := newWave(p.newCase(fmt.Sprintf("%s %s, v[1:4], s[8:15] dmask:%#x unorm%s", name, vgprRange(data, bytes), mask, flags)))
	axes := []int{0, 1, 2}[:p.dimensions()]
	if p.isLayered() {
		axes = append(axes, 2)
	}
	var coordinates [prim.Lanes][3]int
	var levels [prim.Lanes]int
	taken := map[spot]bool{}
	for lane := range coordinates {
		levels[lane] = choose(mip, w.random.IntN(2*p.levelCount()+1)/2, 0)
		for _, axis := range axes {
			coordinates[lane][axis] = choose(w.random.IntN(16) == 0, -1, w.random.IntN(p.sizeAt(levels[lane])[axis]+w.random.IntN(2)))
		}
		if s := p.locate(coordinates[lane], levels[lane]); taken[s] {
			coordinates[lane][0] = 1 << 30
		} else {
			taken[s] = s.inside
		}
	}
	for i, axis := range axes {
		w.fill(addressVGPR+i, 4, func(lane int) uint64 { return uint64(coordinates[lane][axis]) })
	}
	w.fill(addressVGPR+len(axes), 4, func(lane int) uint64 { return choose(mip, uint64(levels[lane]), 99) })
	return w.holding(w.Memory), func(lane int) spot { return p.locate(coordinates[lane], levels[lane]) }
}

func (p picture) load(mask uint32, mip bool) *Case {
	w, find := p.start("image_load"+choose(mip, "_mip", ""), loadedVGPR, 4*bits.OnesCount32(mask), mask, mip, "")
	return w.loadTexels(p.texelFormat, mask, find)
}

func (p picture) store(mask uint32, mip bool) *Case {
	p.selects = identitySelects
	w, find := p.start("image_store"+choose(mip, "_mip", ""), dataVGPR, 4*bits.OnesCount32(mask), mask, mip, "")
	return w.storeTexels(p.texelFormat, mask, find)
}

// packed moves texels unconverted.
func (p picture) packed(mip bool) (cases []*Case) {
	size, stem := min(p.bytes(), 4), choose(mip, "_mip_pck", "_pck")
	dwords := p.bytes() / size
	for _, name := range []string{"image_load" + stem, "image_load" + stem + "_sgn", "image_store" + stem} {
		w, find := p.start(name, dataVGPR, 4*dwords, 1<<dwords-1, mip, "")
		for i := range dwords {
			data := w.fill(dataVGPR+i, 4, w.noise)
			w.watch(dataVGPR+i, 1)
			for lane := range prim.EachLane(w.exec) {
				s := spot{find(lane).at + 4*i, find(lane).inside}
				switch bits := w.load(s, size); name {
				case "image_load" + stem:
					w.set(dataVGPR+i, 4, lane, bits)
				case "image_store" + stem:
					w.store(s, size, data[lane])
				default:
					w.set(dataVGPR+i, 4, lane, uint64(extend(bits, 8*size)))
				}
			}
		}
		cases = append(cases, w.Case)
	}
	return cases
}

func (p picture) update(op atomic, returns bool) *Case {
	size := p.bytes()
	w, find := p.start("image_atomic_"+op.global, dataVGPR, size*op.operands, 1<<(size/4*op.operands)-1, false, choose(returns, " glc", ""))
	return w.holding(op.memory(w.random, size, imageBytes)).update(op, size, choose(returns, dataVGPR, 0), find)
}

func imageCases() (cases []*Case) {
	for _, p := range pictures() {
		for _, mip := range []bool{false, true} {
			cases = append(cases, p.load(15, mip), p.load(10, mip))
			if p.isWritable() {
				cases = append(cases, p.store(15, mip), p.store(5, mip))
			}
			cases = append(cases, p.packed(mip)...)
		}
	}
	for data := range uint32(64) {
		for number := range uint32(biasedScaled + 1) {
			if p := strip(texelFormat{data: data, number: number}); p.exists() {
				if cases = append(cases, p.load(15, false)); p.isWritable() && data < 20 {
					cases = append(cases, p.store(15, false))
				}
			}
		}
	}
	for _, data := range []uint32{1, 2, 14} {
		cases = append(cases, strip(texelFormat{data: data}).packed(false)...)
	}
	layers := pictures()[1]
	layers.texelFormat = texelFormat{data: 4, number: unsignedInt}
	for _, p := range []picture{layers, strip(texelFormat{data: 11, number: unsignedInt})} {
		for _, op := range atomics(p.bytes()) {
			if op.global != "" {
				cases = append(cases, p.update(op, true), p.update(op, false))
			}
		}
	}
	return slices.Concat(cases, imageExamples())
}

// example is a case worked by hand, on memory in which each dword holds 0x100 more than its address.
func (p picture) example(code, in, want string) *Case {
	return bufferExample(code, buffer{}, in, want).givenWords(imageRegister, p.words()...)
}

func imageExamples() []*Case {
	const info = "image_get_resinfo v[4:7], v1, s[8:15] dmask:0xf"
	all := pictures()
	tiled, flat, layers := all[0], all[0], all[1]
	tiled.tiling, flat.texelFormat, layers.texelFormat = 14, texelFormat{data: 4, number: unsignedInt}, texelFormat{data: 4, number: unsignedInt}
	single := flat
	single.size, single.levels = [3]int{13, 4, 1}, flat.levels[:1]
	return []*Case{
		tiled.example(info, "v1=0,1,2,3", "v4=13,6,3,0 v5=7,3,1,0 v7=3"),
		all[1].example(info+" da", "", "v4=6 v5=4 v6=2 v7=1"),
		all[2].example(info, "v1=0,1", "v4=6,3 v5=3,1 v7=2"),
		all[5].example(info, "v1=0,1", "v4=5,2 v5=6,3 v6=3,1 v7=2"),
		all[6].example("image_get_resinfo v[4:5], v1, s[8:15] dmask:0x3 da", "v1=0,1", "v4=9,4 v5=3"),
		flat.example("image_load v[4:5], v[1:2], s[8:15] dmask:0x1 tfe", "v1=2 v2=1 v5=9", "v4=0x148 v5=0"),
		flat.example("image_load_mip v4, v[1:4], s[8:15] dmask:0x1 da", "v1=2 v2=1 v3=5 v4=1", "v4=0x348"),
		layers.example("image_load v4, v[1:2], s[8:15] dmask:0x1", "v1=2 v2=1 v3=1", "v4=0x248"),
		single.example("s_mov_b32 s12, -1; image_load v4, v[1:2], s[8:11] dmask:0x1 r128", "v1=2 v2=1", "v4=0x148"),
		one("image_load v[4:5], v[1:2], s[8:15] dmask:0x9; image_store v1, v[1:2], s[8:15] dmask:0x1", "v4=9 v5=9", "v4=0 v5=0"), // no image is bound
	}
}
