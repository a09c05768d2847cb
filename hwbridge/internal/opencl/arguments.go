package opencl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/object"
)

// memory is a buffer or an image on the device, and its elements on the host.
type memory struct {
	name   string
	object handle
	host   []byte
	region *[3]uintptr // nil for a buffer
}

func (r *run) setArguments() error {
	for _, b := range r.work.Job.Buffers {
		m, err := r.allocate(b)
		if err != nil {
			return fmt.Errorf("%s: %w", b.Name, err)
		}
		r.memories = append(r.memories, m)
	}
	kernel, err := r.work.Job.Program.Kernel(r.work.Job.Kernel)
	if err != nil {
		return err
	}
	if len(kernel.Args) != len(r.work.Launch.Args) {
		return errors.New("the program does not describe its arguments")
	}
	unclaimed := r.memories
	for i, arg := range r.work.Launch.Args {
		if arg.SameAs == "" && (arg.Image != nil || arg.Count > 0 || arg.Values != nil || arg.File != "") {
			err, unclaimed = r.setObject(i, unclaimed[0].object), unclaimed[1:]
		} else {
			err = r.setArgument(i, arg, kernel.Args[i])
		}
		if err != nil {
			return fmt.Errorf("arg[%d]: %w", i, err)
		}
	}
	return nil
}

func (r *run) allocate(b *emu.Buffer) (*memory, error) {
	var s status
	m := &memory{name: b.Name, host: b.Bytes()}
	image, isImage := b.Image()
	if !isImage {
		m.object = r.createBuffer(r.context, memReadWrite, uintptr(len(m.host)), 0, &s)
		return m, s.of("clCreateBuffer")
	}
	if r.info(deviceImageSupport).number() == 0 {
		return nil, errors.New("the device has no images")
	}
	width, height, depth := uintptr(image.Width), uintptr(image.Height), uintptr(image.Depth)
	description := imageDescription{kind: uint32(image.Type), width: width, height: height, depth: depth}
	m.region = &[3]uintptr{width, height, depth}
	switch description.kind {
	case image1DArrayType:
		m.region = &[3]uintptr{width, depth, 1}
		fallthrough
	case image2DArrayType:
		description.depth, description.layers = 1, depth
	case image1DBufferType:
		description.buffer = r.createBuffer(r.context, memReadWrite, uintptr(len(m.host)), 0, &s)
	}
	m.object = r.createImage(r.context, memReadWrite, &[2]uint32{uint32(image.Order), uint32(image.Channel)}, &description, 0, &s)
	return m, s.of("clCreateImage")
}

// transfer copies m one way, with the function for its kind.
func (r *run) transfer(m *memory, copyBuffer bufferCopy, copyImage imageCopy) error {
	if m.region != nil {
		return copyImage(r.queue, m.object, blocking, new([3]uintptr), m.region, 0, 0, &m.host[0], 0, nil, nil).of("copying " + m.name)
	}
	return copyBuffer(r.queue, m.object, blocking, 0, uintptr(len(m.host)), &m.host[0], 0, nil, nil).of("copying " + m.name)
}

// setArgument passes any argument that has no memory of its own.
func (r *run) setArgument(i int, arg api.Arg, parameter object.Arg) error {
	switch {
	case arg.LocalBytes > 0:
		return r.set(i, uintptr(arg.LocalBytes), nil)
	case arg.Sampler != nil:
		return r.setSampler(i, arg.Sampler)
	case arg.SameAs != "":
		return r.setAlias(i, arg)
	case arg.Null:
		return r.setObject(i, 0)
	}
	// The emulator's copy has the numbers parsed, and padded as the parameter's type needs.
	for _, segment := range r.work.Job.Segments() {
		if segment.Name == "the kernel's arguments" {
			return r.set(i, uintptr(parameter.Size), unsafe.Pointer(&segment.Data[parameter.Offset]))
		}
	}
	return errors.New("the job has no arguments in memory")
}

func (r *run) set(i int, size uintptr, value unsafe.Pointer) error {
	return r.setKernelArg(r.kernel, uint32(i), size, value).of("clSetKernelArg")
}

func (r *run) setObject(i int, object handle) error {
	return r.set(i, unsafe.Sizeof(object), unsafe.Pointer(&object))
}

func (r *run) setSampler(i int, sampler *api.Sampler) error {
	modes := []string{"none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"}
	addressing := addressNone + slices.Index(modes, strings.ToLower(cmp.Or(sampler.Address, "clamp_to_edge")))
	var normalized, filter uint32 = 0, filterNearest
	if sampler.Normalized {
		normalized = 1
	}
	if strings.EqualFold(sampler.Filter, "linear") {
		filter = filterLinear
	}
	var s status
	object := r.createSampler(r.context, normalized, uint32(addressing), filter, &s)
	return cmp.Or(s.of("clCreateSampler"), r.setObject(i, object))
}

func (r *run) setAlias(i int, arg api.Arg) error {
	m := r.memories[slices.IndexFunc(r.memories, func(m *memory) bool { return m.name == arg.SameAs })]
	if arg.Image != nil {
		return fmt.Errorf("an image that lies in the buffer %s cannot be sent to an OpenCL device", m.name)
	}
	if arg.ByteOffset == 0 {
		return r.setObject(i, m.object)
	}
	if align := max(1, r.info(deviceBaseAlign).number()/8); arg.ByteOffset%align != 0 {
		return fmt.Errorf("this device takes a byte_offset only in multiples of %d, and not %d", align, arg.ByteOffset)
	}
	var s status
	offset := uintptr(arg.ByteOffset)
	part := r.createSubBuffer(m.object, memReadWrite, bufferRegion, &[2]uintptr{offset, uintptr(len(m.host)) - offset}, &s)
	return cmp.Or(s.of("clCreateSubBuffer"), r.setObject(i, part))
}
