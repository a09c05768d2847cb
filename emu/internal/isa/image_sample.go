package isa

import (
	"math/bits"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// sampling is what a mnemonic's suffixes say: which extra values the address holds.
type sampling struct {
	offset, bias, compare, slopes, coarse, level, levelZero, clamp bool
}

func samplingRows() []*Op {
	const lodBound = "the exact level of detail; the hardware's has 8 fractional bits"
	into, sampler := vgprs(Data, 0).written(), sgprs(Sampler, 4)
	rows := []*Op{
		imageRow(96, "get_lod", "The level of detail that image_sample would use, clamped and then not.", withTexels(getLOD), into, sampler).within(lodBound),
	}
	sample := func(code uint32, suffixes string) {
		s, help := parseSampling(suffixes)
		rows = append(rows, imageRow(code, "sample"+suffixes, "Filters the image at float coordinates."+help, withTexels(s.sample), into, sampler).
			within("filter weights and levels of detail are floats; the hardware's have 8 fractional bits"))
	}
	gather := func(code uint32, suffixes string) {
		s, help := parseSampling(suffixes)
		rows = append(rows, imageRow(code, "gather4"+suffixes, "One component of the four texels that a linear filter would use."+help,
			withTexels(s.gather), vgprs(Data, 4).written(), sampler).within("coordinates are floats; the hardware rounds them to 1/256 of a texel"))
	}
	for variant := range uint32(4) {
		compare, offset := strings.Repeat("_c", int(variant&1)), strings.Repeat("_o", int(variant>>1))
		for i, level := range []string{"", "_cl", "_d", "_d_cl", "_l", "_b", "_b_cl", "_lz"} {
			if sample(32+8*variant+uint32(i), compare+level+offset); !strings.HasPrefix(level, "_d") {
				gather(64+8*variant+uint32(i), compare+level+offset)
			}
		}
		for i, level := range []string{"_cd", "_cd_cl"} {
			sample(104+2*variant+uint32(i), compare+level+offset)
		}
	}
	return rows
}

// parseSampling also returns the help that lists the address VGPRs.
func parseSampling(suffixes string) (s sampling, help string) {
	has := func(suffix string) bool { return strings.Contains(suffixes+"_", "_"+suffix+"_") }
	s = sampling{
		offset: has("o"), bias: has("b"), compare: has("c"), slopes: has("d") || has("cd"), coarse: has("cd"),
		level: has("l"), levelZero: has("lz"), clamp: has("cl"),
	}
	var parts []string
	for _, part := range []struct {
		present bool
		name    string
	}{
		{s.offset, "texel offsets"}, {s.bias, "level bias"}, {s.compare, "value to compare with"}, {s.slopes, "derivatives"},
		{true, "coordinates"}, {s.level, "level"}, {s.clamp, "least level"},
	} {
		if part.present {
			parts = append(parts, part.name)
		}
	}
	help = " Address: " + strings.Join(parts, ", ") + "."
	switch {
	case s.levelZero:
		help += " The level is 0."
	case s.coarse:
		help += " Four lanes share the first one's derivatives."
	}
	return s, help
}

// fetch is one sampling instruction, with its address taken apart.
type fetch struct {
	*image
	sampler
	at                 [3]value
	layer              value
	offsets, reference value // the latter only where texels are compared with it
	rawLOD, lod        value // before and after clamping
}

func (s sampling) read(im *image) *fetch {
	x, next := im.x, im.x.addressReader()
	optional := func(present bool) value {
		if present {
			return next()
		}
		return x.u32(0)
	}
	q := &fetch{image: im, sampler: im.sampler(), offsets: optional(s.offset)}
	bias := optional(s.bias)
	if s.compare {
		q.reference = next()
	}
	var slopes [2][3]value
	for i := range 2 * im.dimensions() {
		slopes[i/im.dimensions()][i%im.dimensions()] = optional(s.slopes)
	}
	for axis := range im.dimensions() {
		q.at[axis] = next()
	}
	q.chooseLayer(optional(im.addressHasLayer()).ToUint())
	if q.rawLOD = optional(s.level); !s.level && !s.levelZero {
		q.rawLOD = s.footprint(q, slopes)
	}
	q.rawLOD = q.rawLOD.FAdd(bias.FAdd(q.lodBias, prim.Flush), prim.Flush)
	q.clampLOD(optional(s.clamp))
	return q
}

// chooseLayer takes a cube's face as v_cubeid_f32 gives it, plus 8 for each cube before it. The
// coordinates within a face run from 1 to 2.
func (q *fetch) chooseLayer(layer value) {
	if q.kind == imageCube {
		layer = layer.Shr(k(3)).Mul(k(6)).Add(layer.And(k(7)).MinU(k(5)))
		q.at[0], q.at[1] = q.at[0].FSub(f(1), prim.Flush), q.at[1].FSub(f(1), prim.Flush)
	}
	if q.layer = q.x.u32(0); q.layers > 1 {
		q.layer = layer.MinU(k(q.layers - 1))
	}
}

// footprint is log2 of the longer derivative, in texels. Without derivatives in the address, each
// four lanes count as a square of pixels: right of the first is the second, and below it the third.
func (s sampling) footprint(q *fetch, slopes [2][3]value) value {
	x, longest := q.x, q.x.u32(0)
	corner := x.Lane().AndNot(k(3))
	for direction := range slopes {
		square := x.u32(0)
		for axis, slope := range slopes[direction][:q.dimensions()] {
			switch {
			case s.coarse:
				slope = slope.Shuffle(corner)
			case !s.slopes:
				slope = q.at[axis].Shuffle(corner.Add(k(direction+1))).FSub(q.at[axis].Shuffle(corner), prim.Flush)
			}
			if q.normalized {
				slope = slope.FMul(f(q.levels[axis][0]), prim.Flush)
			}
			square = square.FAdd(slope.FMul(slope, prim.Flush), prim.Flush)
		}
		longest = longest.MaxS(square)
	}
	return log2(longest).FMul(f(0.5), prim.Flush)
}

// clampLOD relies on floats from +0 upward sorting as integers do.
func (q *fetch) clampLOD(least value) {
	lod := q.rawLOD.IsNaN().Select(f(0), q.rawLOD).MaxS(least)
	q.lod = lod.ClampS(q.sampler.minLOD, q.maxLOD).MaxS(max(q.image.minLOD-f(q.baseLevel), 0))
}

// levelPosition is the level of detail within the levels that may be used.
func (q *fetch) levelPosition() value {
	if q.mipFilter == noFilter || q.levelCount == 1 || !q.normalized {
		return q.x.u32(0)
	}
	return q.lod.MinS(f(q.levelCount - 1))
}

func (q *fetch) nearestLevel() mipLevel {
	return q.level(q.levelPosition().FAdd(f(0.5), prim.Flush).ToUint())
}

func getLOD(im *image) {
	q := sampling{}.read(im)
	im.x.deliverComponents([4]value{q.lod.MinS(f(im.levelCount - 1)), q.rawLOD, im.x.u32(0), im.x.u32(0)})
}

func (s sampling) sample(im *image) {
	q := s.read(im)
	position := q.levelPosition()
	if level, fixed := position.Constant(); fixed && level == 0 || q.mipFilter != linearFilter {
		im.x.deliverComponents(im.format.route(q.filter(q.nearestLevel())))
		return
	}
	finer := position.ToUint()
	weight := position.FSub(finer.FromUint(prim.U32, prim.Nearest), prim.Flush)
	colour := blend(q.filter(q.level(finer)), q.filter(q.level(finer.Add(k(1)).MinU(k(q.levelCount-1)))), weight)
	im.x.deliverComponents(im.format.route(colour))
}

func (s sampling) gather(im *image) {
	x := im.x
	if im.dimensions() != 2 {
		x.fail("%s needs a two-dimensional image", x.inst.Op.Name)
		return
	}
	q := s.read(im)
	level, component := q.nearestLevel(), bits.TrailingZeros32(x.componentMask())
	across, down := q.taps(level, 0, x.truth(true)), q.taps(level, 1, x.truth(true))
	var texels []value
	for _, corner := range [][2]int{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
		colour := q.colour(level, [3]value{across.texels[corner[0]], down.texels[corner[1]], q.layer})
		texels = append(texels, im.format.route(colour)[component])
	}
	x.deliver(texels)
}
