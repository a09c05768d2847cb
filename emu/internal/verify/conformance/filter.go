package conformance

import "math"

// request is what one lane's address holds.
type request struct {
	offsets                            [3]int
	at                                 [3]float64
	slopes                             [2][3]float64
	bias, reference, layer, lod, least float64
}

// lookup filters an image by the formulas of OpenGL.
type lookup struct {
	picture
	sampler
	request
	memory   cells
	compares bool
	// borderline is set where rounding could change which texels count.
	borderline bool
}

func (l *lookup) floor(x float64) int {
	l.borderline = l.borderline || math.Abs(x-math.Round(x)) < 1.0/1024
	return int(math.Floor(x))
}

func (l *lookup) detail() float64 {
	lod := l.lod + l.request.bias + l.sampler.bias
	l.borderline = l.borderline || lod != 0 && math.Abs(lod) < 1.0/1024
	return max(min(max(lod, l.least, l.sampler.minLOD), l.maxLOD), l.picture.minLOD-float64(l.baseLevel))
}

func (l *lookup) levelPosition() float64 {
	return choose(l.mip == 0 || l.inTexels, 0, min(l.detail(), float64(l.levelCount()-1)))
}

func mix(a, b [4]float64, weight float64) [4]float64 {
	for i := range a {
		a[i] += (b[i] - a[i]) * weight
	}
	return a
}

func (l *lookup) sample() [4]float64 {
	position := l.levelPosition()
	if l.mip != 2 {
		return l.filter(l.floor(position+0.5), l.dimensions(), [3]int{})
	}
	finer, weight := math.Modf(position)
	return mix(l.filter(int(finer), l.dimensions(), [3]int{}), l.filter(int(math.Ceil(position)), l.dimensions(), [3]int{}), weight)
}

func (l *lookup) gather(component int) (texels []float64) {
	level := l.floor(l.levelPosition() + 0.5)
	left, top := l.floor(l.position(level, 0)-0.5), l.floor(l.position(level, 1)-0.5)
	for _, at := range [][3]int{{left, top + 1}, {left + 1, top + 1}, {left + 1, top}, {left, top}} {
		texels = append(texels, l.route(l.texel(level, at))[component])
	}
	return texels
}

func (l *lookup) clamp(axis int) uint32 { return choose(l.kind == kindCube, 2, l.clamps[axis]) }

func (l *lookup) position(level, axis int) float64 {
	size := float64(l.sizeAt(level)[axis])
	u := (l.at[axis]-float64(bit(l.kind == kindCube)))*choose(l.inTexels, 1, size) + float64(l.offsets[axis])
	switch l.clamp(axis) {
	case 4:
		return min(max(u, 0), size)
	case 5:
		return min(math.Abs(u), size)
	}
	return u
}

// filter works along the first axes, with the texel already chosen on the others.
func (l *lookup) filter(level, axes int, at [3]int) [4]float64 {
	if axes == 0 {
		return l.texel(level, at)
	}
	axis, linear := axes-1, choose(l.detail() > 0, l.min, l.mag) == 1
	if axis == 2 && l.z != 0 {
		linear = l.z == 2
	}
	u, size := l.position(level, axis), l.sizeAt(level)[axis]
	if !linear {
		if l.clamp(axis)/2 == 2 { // the nearest texel is never the half border
			u = min(max(u, 0.5), float64(size)-0.5)
		}
		at[axis] = l.floor(u)
		return l.filter(level, axis, at)
	}
	next := at
	at[axis], next[axis] = int(math.Floor(u-0.5)), int(math.Floor(u-0.5))+1
	return mix(l.filter(level, axis, at), l.filter(level, axis, next), u-0.5-math.Floor(u-0.5))
}

func wrap(i, size int, mode uint32) int {
	modulo := func(a, b int) int { return (a%b + b) % b }
	mirror := func(a int) int { return choose(a >= 0, a, -1-a) }
	switch mode {
	case 0:
		return modulo(i, size)
	case 1:
		return size - 1 - mirror(modulo(i, 2*size)-size)
	case 2:
		return middle(i, 0, size-1)
	case 3:
		return min(mirror(i), size-1)
	case 5, 7:
		return mirror(i)
	}
	return i
}

func (l *lookup) texel(level int, at [3]int) [4]float64 {
	size := l.sizeAt(level)
	for axis := range l.dimensions() {
		at[axis] = wrap(at[axis], size[axis], l.clamp(axis))
	}
	if l.isLayered() {
		at[2] = middle(int(l.layer), 0, size[2]-1)
	}
	colour := [][4]float64{{}, {3: 1}, {1, 1, 1, 1}}[l.border]
	if s := l.locate(at, level); s.inside {
		colour = l.decode(l.memory[s.at:])
	}
	if !l.compares {
		return colour
	}
	z, x := l.reference, colour[0]
	passes := float64(bit([]bool{false, z < x, z == x, z <= x, z > x, z != x, z >= x, true}[l.compare]))
	return [4]float64{passes, passes, passes, passes}
}
