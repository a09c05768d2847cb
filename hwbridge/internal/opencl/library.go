package opencl

import (
	"fmt"
	"runtime"
	"strings"
	"unsafe"

	"github.com/gpuweb/gpuweb/hwbridge/internal/dynlib"
)

// handle is any of OpenCL's objects. None is released, since the process ends after one launch.
type handle = uintptr

// Values from CL/cl.h.
const (
	platformName = 0x0902

	deviceType         = 0x1000
	deviceImageSupport = 0x1016
	deviceBaseAlign    = 0x1019
	deviceName         = 0x102B
	driverVersion      = 0x102D
	deviceTypeCPU      = 1 << 1
	deviceTypeAll      = 0xFFFFFFFF

	queueProfiling    = 1 << 1
	memReadWrite      = 1 << 0
	bufferRegion      = 0x1220
	addressNone       = 0x1130
	filterNearest     = 0x1140
	filterLinear      = 0x1141
	programBuildLog   = 0x1183
	kernelGroupSize   = 0x11B0
	profilingStart    = 0x1282
	profilingEnd      = 0x1283
	image2DArrayType  = 0x10F3
	image1DArrayType  = 0x10F5
	image1DBufferType = 0x10F6

	blocking = 1
)

// imageDescription is cl_image_desc.
type imageDescription struct {
	kind                         uint32
	width, height, depth, layers uintptr
	_                            [2]uintptr // the host's pitches
	_, _                         uint32
	buffer                       handle
}

// library is the part of OpenCL 1.2 that a launch needs.
type library struct {
	getPlatformIDs  func(room uint32, platforms *handle, count *uint32) status
	getPlatformInfo func(platform handle, name uint32, room uintptr, value unsafe.Pointer, size *uintptr) status
	getDeviceIDs    func(platform handle, kind uint64, room uint32, devices *handle, count *uint32) status
	getDeviceInfo   func(device handle, name uint32, room uintptr, value unsafe.Pointer, size *uintptr) status

	createContext      func(properties uintptr, count uint32, devices *handle, notify, data uintptr, s *status) handle
	createCommandQueue func(context, device handle, properties uint64, s *status) handle

	createProgramWithSource func(context handle, count uint32, texts **byte, lengths *uintptr, s *status) handle
	buildProgram            func(program handle, count uint32, devices *handle, options string, notify, data uintptr) status
	getProgramBuildInfo     func(program, device handle, name uint32, room uintptr, value unsafe.Pointer, size *uintptr) status
	createKernel            func(program handle, name string, s *status) handle
	getKernelWorkGroupInfo  func(kernel, device handle, name uint32, room uintptr, value unsafe.Pointer, size *uintptr) status
	setKernelArg            func(kernel handle, index uint32, size uintptr, value unsafe.Pointer) status

	createBuffer    func(context handle, flags uint64, size, host uintptr, s *status) handle
	createSubBuffer func(buffer handle, flags uint64, kind uint32, region *[2]uintptr, s *status) handle
	createImage     func(context handle, flags uint64, format *[2]uint32, description *imageDescription, host uintptr, s *status) handle
	createSampler   func(context handle, normalized bool32, addressing, filter uint32, s *status) handle

	enqueueReadBuffer, enqueueWriteBuffer bufferCopy
	enqueueReadImage, enqueueWriteImage   imageCopy

	enqueueNDRangeKernel  func(queue, kernel handle, dims uint32, offset, global, local *[3]uintptr, waits uint32, waitList, event *handle) status
	waitForEvents         func(count uint32, events *handle) status
	getEventProfilingInfo func(event handle, name uint32, room uintptr, value *uint64, size *uintptr) status
}

type (
	bool32     = uint32
	bufferCopy func(queue, buffer handle, block bool32, offset, size uintptr, host *byte, waits uint32, waitList, event *handle) status
	imageCopy  func(queue, image handle, block bool32, origin, region *[3]uintptr, rowPitch, slicePitch uintptr, host *byte,
		waits uint32, waitList, event *handle) status
)

func libraryNames() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{"OpenCL.dll"}
	case "darwin":
		return []string{"/System/Library/Frameworks/OpenCL.framework/OpenCL"}
	}
	return []string{"libOpenCL.so.1", "libOpenCL.so"}
}

func load() (*library, error) {
	l := &library{}
	return l, dynlib.Load(libraryNames(), map[string]any{
		"clGetPlatformIDs": &l.getPlatformIDs, "clGetPlatformInfo": &l.getPlatformInfo,
		"clGetDeviceIDs": &l.getDeviceIDs, "clGetDeviceInfo": &l.getDeviceInfo,
		"clCreateContext": &l.createContext, "clCreateCommandQueue": &l.createCommandQueue,
		"clCreateProgramWithSource": &l.createProgramWithSource, "clBuildProgram": &l.buildProgram,
		"clGetProgramBuildInfo": &l.getProgramBuildInfo, "clCreateKernel": &l.createKernel,
		"clGetKernelWorkGroupInfo": &l.getKernelWorkGroupInfo, "clSetKernelArg": &l.setKernelArg,
		"clCreateBuffer": &l.createBuffer, "clCreateSubBuffer": &l.createSubBuffer,
		"clCreateImage": &l.createImage, "clCreateSampler": &l.createSampler,
		"clEnqueueReadBuffer": &l.enqueueReadBuffer, "clEnqueueWriteBuffer": &l.enqueueWriteBuffer,
		"clEnqueueReadImage": &l.enqueueReadImage, "clEnqueueWriteImage": &l.enqueueWriteImage,
		"clEnqueueNDRangeKernel": &l.enqueueNDRangeKernel, "clWaitForEvents": &l.waitForEvents,
		"clGetEventProfilingInfo": &l.getEventProfilingInfo,
	})
}

// query is a clGet...Info function, bound to its object and name.
type query func(room uintptr, value unsafe.Pointer, size *uintptr) status

// text is empty if the driver does not answer.
func (q query) text() string {
	var size uintptr
	if q(0, nil, &size) != 0 || size == 0 {
		return ""
	}
	value := make([]byte, size)
	q(size, unsafe.Pointer(&value[0]), nil)
	return strings.Trim(string(value), "\x00 \n")
}

// number is 0 if the driver does not answer.
func (q query) number() (value uint64) {
	q(8, unsafe.Pointer(&value), nil)
	return value
}

// status is what a call returns.
type status int32

const invalidGroupSize status = -54

var statusNames = map[status]string{
	-1: "DEVICE_NOT_FOUND", -2: "DEVICE_NOT_AVAILABLE", -3: "COMPILER_NOT_AVAILABLE", -4: "MEM_OBJECT_ALLOCATION_FAILURE",
	-5: "OUT_OF_RESOURCES", -6: "OUT_OF_HOST_MEMORY", -7: "PROFILING_INFO_NOT_AVAILABLE", -10: "IMAGE_FORMAT_NOT_SUPPORTED",
	-11: "BUILD_PROGRAM_FAILURE", -13: "MISALIGNED_SUB_BUFFER_OFFSET", -14: "EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
	-30: "INVALID_VALUE", -36: "INVALID_COMMAND_QUEUE", -39: "INVALID_IMAGE_FORMAT_DESCRIPTOR", -40: "INVALID_IMAGE_SIZE",
	-43: "INVALID_BUILD_OPTIONS", -46: "INVALID_KERNEL_NAME", -49: "INVALID_ARG_INDEX", -50: "INVALID_ARG_VALUE",
	-51: "INVALID_ARG_SIZE", -52: "INVALID_KERNEL_ARGS", -54: "INVALID_WORK_GROUP_SIZE", -55: "INVALID_WORK_ITEM_SIZE",
	-56: "INVALID_GLOBAL_OFFSET", -59: "INVALID_OPERATION", -61: "INVALID_BUFFER_SIZE", -63: "INVALID_GLOBAL_WORK_SIZE",
	-1001: "PLATFORM_NOT_FOUND_KHR",
}

// of returns nil for success, and otherwise an error that names the call.
func (s status) of(call string) error {
	switch name, known := statusNames[s]; {
	case s == 0:
		return nil
	case known:
		return fmt.Errorf("%s gave CL_%s", call, name)
	}
	return fmt.Errorf("%s gave error %d", call, s)
}
