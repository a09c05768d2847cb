package conformance

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// sampler is a descriptor, in the hardware's numbering.
type sampler struct {
	clamps                                        [3]uint32
	mag, min, z, mip, compare, border, anisotropy uint32
	inTexels, seamless                            bool
	minLOD, maxLOD, bias                          float64
}

func (s sampler) words() []uint32 {
	return []uint32{
		s.clamps[0] | s.clamps[1]<<3 | s.clamps[2]<<6 | s.anisotropy<<9 | s.compare<<12 | uint32(bit(s.inTexels)<<15|bit(!s.seamless)<<28),
		uint32(s.minLOD*256) | uint32(s.maxLOD*256)<<12,
		uint32(int32(s.bias*256))&0x3fff | s.mag<<20 | s.min<<22 | s.z<<24 | s.mip<<26,
		s.border << 30,
	}
}

func randomSampler(r *rand.Rand) sampler {
	return sampler{
		clamps: [3]uint32{r.Uint32N(8), r.Uint32N(8), r.Uint32N(8)}, mag: r.Uint32N(2), min: r.Uint32N(2), z: r.Uint32N(3), mip: min(r.Uint32N(4), 2),
		compare: r.Uint32N(8), border: r.Uint32N(3), minLOD: float64(r.IntN(4)/3) * 0.75, maxLOD: choose(r.IntN(3) == 0, 1.25, 15), bias: float64(r.IntN(3)-1) * 0.375,
	}
}

func samplingCases() (cases []*Case) {
	r, all := seeded("sampling"), pictures()
	for _, compare := range []string{"", "_c"} {
		for _, offset := range []string{"", "_o"} {
			for _, level := range []string{"", "_cl", "_l", "_b", "_b_cl", "_lz", "_d", "_d_cl", "_cd", "_cd_cl"} {
				for _, p := range []picture{all[0], all[1+len(cases)%(len(all)-1)]} {
					cases = append(cases, p.sample("image_sample"+compare+level+offset, randomSampler(r), 1+r.Uint32N(15)))
				}
				if !strings.Contains(level, "d") {
					cases = append(cases, all[r.IntN(3)].sample("image_gather4"+compare+level+offset, randomSampler(r), 1<<r.IntN(4)))
				}
			}
		}
	}
	for mode := range uint32(8) {
		for filter := range uint32(2) {
			s := sampler{clamps: [3]uint32{mode, mode, mode}, mag: filter, min: filter, border: mode % 3, compare: mode}
			cases = append(cases, all[0].sample("image_sample_lz", s, 15), all[5].sample("image_sample_lz", s, 15), all[1].sample("image_sample_c_lz", s, 1))
			s.inTexels = true
			cases = append(cases, all[1].sample("image_sample_lz_o", s, 15))
		}
	}
	return slices.Concat(cases, samplingExamples())
}

// sample gives an instruction random addresses. Neighbouring lanes lie about a texel apart.
func (p picture) sample(name string, s sampler, mask uint32) *Case {
	gathers, has := strings.Contains(name, "gather"), func(suffix string) bool { return slices.Contains(strings.Split(name, "_"), suffix) }
	w := newWave(p.newCase(fmt.Sprintf("%s %s, v[1:4], s[8:15], s[16:19] dmask:%#x", name, vgprRange(loadedVGPR, choose(gathers, 16, 4*bits.OnesCount32(mask))), mask)).
		givenWords(samplerRegister, s.words()...))
	w.Name += fmt.Sprintf(" with %+v", s)
	requests := p.requests(w, s, has)
	w.holding(w.Memory).watch(loadedVGPR, 5)
	for lane := range prim.EachLane(w.exec) {
		l := &lookup{picture: p, sampler: s, memory: w.memory, request: requests[lane], compares: has("c")}
		var results []float64
		if gathers {
			results = l.gather(bits.TrailingZeros32(mask))
		} else {
			for i, x := range p.route(l.sample()) {
				if mask>>i&1 != 0 {
					results = append(results, x)
				}
			}
		}
		for i, x := range results {
			w.rows[loadedVGPR+i][lane] = choose(l.borderline, unspecified(), Value{floatValue(x).Bits, Close, 1e-5})
		}
	}
	return w.Case
}

// requests fills the address VGPRs, in the order of the manual.
func (p picture) requests(w *wave, s sampler, has func(suffix string) bool) (requests [prim.Lanes]request) {
	vgpr := addressVGPR
	between := func(low, high float64) float64 { return low + (high-low)*w.random.Float64() }
	next := func(present bool, field func(q *request) *float64, draw func(lane int) float64) {
		if present {
			w.fill(vgpr, 4, func(lane int) uint64 {
				*field(&requests[lane]) = float64(float32(draw(lane)))
				return floatValue(*field(&requests[lane])).Bits
			})
			vgpr++
		}
	}
	within := func(low, high float64) func(int) float64 { return func(int) float64 { return between(low, high) } }
	if has("o") {
		w.fill(vgpr, 4, func(lane int) (packed uint64) {
			for axis := range 3 {
				requests[lane].offsets[axis] = (w.random.IntN(64) - 32) / (1 + lane%8*2)
				packed |= uint64(requests[lane].offsets[axis]&63) << (8 * axis)
			}
			return packed
		})
		vgpr++
	}
	next(has("b"), func(q *request) *float64 { return &q.bias }, within(-1.5, 1.5))
	next(has("c"), func(q *request) *float64 { return &q.reference }, func(lane int) float64 { return choose(lane%8 == 0, 0, between(0, 1)) })
	size := p.sizeAt(0)
	for i := range 2 * p.dimensions() {
		direction, axis := i/p.dimensions(), i%p.dimensions()
		next(has("d") || has("cd"), func(q *request) *float64 { return &q.slopes[direction][axis] }, within(-3/float64(size[axis]), 3/float64(size[axis])))
	}
	for axis := range p.dimensions() {
		var centre, spread float64
		next(true, func(q *request) *float64 { return &q.at[axis] }, func(lane int) float64 {
			if lane%4 == 0 {
				centre, spread = choose(lane%8 == 0, between(-2.5, 3.5), between(0, 1)), between(0.2, 3)/float64(size[axis])
			}
			if p.kind == kindCube {
				return between(1, 2)
			}
			return (centre + between(-spread, spread)) * choose(s.inTexels, float64(size[axis]), 1)
		})
	}
	next(p.isLayered(), func(q *request) *float64 { return &q.layer }, func(int) float64 { return float64(choose(p.kind == kindCube, w.random.IntN(6), w.random.IntN(5)-1)) })
	next(has("l"), func(q *request) *float64 { return &q.lod }, within(-1, 3))
	next(has("cl"), func(q *request) *float64 { return &q.least }, within(-1, 2))
	for lane := range requests {
		if !has("l") && !has("lz") {
			requests[lane].lod = p.footprint(requests[lane&^3:], choose(has("d"), lane%4, 0), has("d") || has("cd"))
		}
	}
	return requests
}

// footprint is OpenGL's level of detail, from one lane's derivatives or from the differences within a quad.
func (p picture) footprint(quad []request, lane int, explicit bool) float64 {
	var longest float64
	for direction := range 2 {
		var length float64
		for axis, size := range p.sizeAt(0) {
			slope := choose(explicit, quad[lane].slopes[direction][axis], quad[1+direction].at[axis]-quad[0].at[axis])
			length = math.Hypot(length, slope*float64(size))
		}
		longest = max(longest, length)
	}
	return math.Log2(longest)
}

func samplingExamples() []*Case {
	const lz = "image_sample_lz v4, v[1:2], s[8:15], s[16:19] dmask:0x1"
	whole, scaled, flat := pictures()[0], pictures()[0], pictures()[0]
	whole.texelFormat, scaled.texelFormat = texelFormat{data: 4, number: unsignedInt}, texelFormat{data: 5, number: uscaled}
	with := func(c *Case, s sampler) *Case { return c.givenWords(samplerRegister, s.words()...) }
	edge, border := [3]uint32{2, 2}, [3]uint32{6, 6}
	return []*Case{
		with(whole.example(lz+" unorm", "v1=2.0,2.99,-0.01,13.0 v2=1.0", "v4=0x148,0x148,1,1"), sampler{clamps: border, border: 2, mag: 1}),
		with(whole.example(lz, "v1=inf,-inf,nan,1e30 v2=0", "v4=0x130,0x100,0x100,0x130"), sampler{clamps: edge}),
		with(whole.example(lz, "v1=-1e-10,1.0,1e30,-3.5 v2=0", "v4=0x130,0x100,0x100,0x118"), sampler{}),
		with(scaled.example(lz+" unorm", "v1=1.0,1.5,1.75,1.0 v2=0.5,0.5,0.5,1.0", "v4=258.0,260.0,261.0,290.0"), sampler{clamps: edge, mag: 1}),
		with(whole.example("image_gather4_lz v[4:7], v[1:2], s[8:15], s[16:19] dmask:0x1 unorm", "v1=1.0 v2=1.0", "v4=0x140 v5=0x144 v6=0x104 v7=0x100"), sampler{clamps: edge}),
		// A step of 8/7 is eight rows: level 3, of which the image has only 0 to 2.
		with(flat.example("image_get_lod v[4:5], v[1:2], s[8:15], s[16:19] dmask:0x3", "v2=0,0,1.142857143,1.142857143", "v4=2.0 v5=~3.0"), sampler{maxLOD: 15, mip: 2}),
	}
}
