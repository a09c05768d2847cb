package opencl

// status is an error code of OpenCL, or the state of an event.
type status int32

// The states of an event.
const (
	complete status = iota
	running
	submitted
	queued
)

const success status = 0

// Errors at run time, from CL_DEVICE_NOT_FOUND on.
const (
	errDeviceNotFound status = -1 - iota
	_
	errNoCompiler
	errAllocation
	errResources
	errHostMemory
	errNoProfile
	errOverlap
	errFormatMismatch
	errFormatUnsupported
	errBuildFailed
	_
	errMisaligned
	errEventFailed
	errCompileFailed
	errNoLinker
	errLinkFailed
	_
	errNoArgInfo
)

// Errors in a call, from CL_INVALID_VALUE on.
const (
	errValue status = -30 - iota
	errDeviceType
	errPlatform
	errDevice
	errContext
	_
	errQueue
	errHostPointer
	errMemObject
	errFormatDescriptor
	errImageSize
	errSampler
	errBinary
	errBuildOptions
	errProgram
	errExecutable
	errKernelName
	_
	errKernel
	errArgIndex
	errArgValue
	errArgSize
	errKernelArgs
	errWorkDimension
	errGroupSize
	errItemSize
	errGlobalOffset
	errWaitList
	errEvent
	errOperation
	_
	errBufferSize
	_
	errGlobalSize
	errProperty
	errImageDescriptor
	errCompilerOptions
	errLinkerOptions
)
