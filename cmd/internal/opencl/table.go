package opencl

// dispatchTable lists the functions by their slots in the loader's cl_icd_dispatch.
func dispatchTable() []function {
	const slots = 160 // as in the shim
	table := [slots]function{
		0:   bind((*thread).getPlatformIDs),
		1:   bind((*thread).getPlatformInfo),
		2:   bind((*thread).getDeviceIDs),
		3:   bind((*thread).getDeviceInfo),
		4:   bind((*thread).createContext),
		5:   bind((*thread).createContextFromType),
		6:   bind(retain[*clContext]),
		7:   bind(release[*clContext]),
		8:   bind((*thread).getContextInfo),
		9:   bind((*thread).createCommandQueue),
		10:  bind(retain[*queue]),
		11:  bind(release[*queue]),
		12:  bind((*thread).getCommandQueueInfo),
		14:  bind((*thread).createBuffer),
		15:  bind((*thread).createImage2D),
		16:  bind((*thread).createImage3D),
		17:  bind(retain[*memory]),
		18:  bind(release[*memory]),
		19:  bind((*thread).getSupportedImageFormats),
		20:  bind((*thread).getMemObjectInfo),
		21:  bind((*thread).getImageInfo),
		22:  bind((*thread).createSampler),
		23:  bind(retain[*sampler]),
		24:  bind(release[*sampler]),
		25:  bind((*thread).getSamplerInfo),
		26:  bind((*thread).createProgramWithSource),
		27:  bind((*thread).createProgramWithBinary),
		28:  bind(retain[*program]),
		29:  bind(release[*program]),
		30:  bind((*thread).buildProgram),
		31:  bind((*thread).unloadCompiler),
		32:  bind((*thread).getProgramInfo),
		33:  bind((*thread).getProgramBuildInfo),
		34:  bind((*thread).createKernel),
		35:  bind((*thread).createKernelsInProgram),
		36:  bind(retain[*kernel]),
		37:  bind(release[*kernel]),
		38:  bind((*thread).setKernelArg),
		39:  bind((*thread).getKernelInfo),
		40:  bind((*thread).getKernelWorkGroupInfo),
		41:  bind((*thread).waitForEvents),
		42:  bind((*thread).getEventInfo),
		43:  bind(retain[*event]),
		44:  bind(release[*event]),
		45:  bind((*thread).getEventProfilingInfo),
		46:  bind((*thread).flush),
		47:  bind((*thread).finish),
		48:  bind((*thread).enqueueReadBuffer),
		49:  bind((*thread).enqueueWriteBuffer),
		50:  bind((*thread).enqueueCopyBuffer),
		51:  bind((*thread).enqueueReadImage),
		52:  bind((*thread).enqueueWriteImage),
		53:  bind((*thread).enqueueCopyImage),
		54:  bind((*thread).enqueueCopyImageToBuffer),
		55:  bind((*thread).enqueueCopyBufferToImage),
		56:  bind((*thread).enqueueMapBuffer),
		57:  bind((*thread).enqueueMapImage),
		58:  bind((*thread).enqueueUnmapMemObject),
		59:  bind((*thread).enqueueNDRangeKernel),
		60:  bind((*thread).enqueueTask),
		62:  bind((*thread).enqueueMarker),
		63:  bind((*thread).enqueueWaitForEvents),
		64:  bind((*thread).enqueueBarrier),
		65:  returnsNull,       // clGetExtensionFunctionAddress, which the loader answers
		66:  createsNothing(3), // clCreateFromGLBuffer
		67:  createsNothing(5), // clCreateFromGLTexture2D
		68:  createsNothing(5), // clCreateFromGLTexture3D
		69:  createsNothing(3), // clCreateFromGLRenderbuffer
		81:  bind((*thread).setEventCallback),
		82:  bind((*thread).createSubBuffer),
		83:  bind((*thread).setMemObjectDestructorCallback),
		84:  bind((*thread).createUserEvent),
		85:  bind((*thread).setUserEventStatus),
		86:  bind((*thread).enqueueReadBufferRect),
		87:  bind((*thread).enqueueWriteBufferRect),
		88:  bind((*thread).enqueueCopyBufferRect),
		92:  createsNothing(2), // clCreateEventFromGLsyncKHR
		93:  bind((*thread).createSubDevices),
		94:  bind((*thread).keepDevice), // clRetainDevice
		95:  bind((*thread).keepDevice), // clReleaseDevice
		96:  bind((*thread).createImage),
		97:  bind((*thread).createProgramWithBuiltInKernels),
		98:  bind((*thread).compileProgram),
		99:  bind((*thread).linkProgram),
		100: bind((*thread).unloadPlatformCompiler),
		101: bind((*thread).getKernelArgInfo),
		102: bind((*thread).enqueueFillBuffer),
		103: bind((*thread).enqueueFillImage),
		104: bind((*thread).enqueueMigrateMemObjects),
		105: bind((*thread).enqueueMarkerWithWaitList),
		106: bind((*thread).enqueueBarrierWithWaitList),
		107: getExtensionFunctionAddressForPlatform,
		108: createsNothing(5), // clCreateFromGLTexture
		119: createsNothing(5), // clCreateFromEGLImageKHR
		122: createsNothing(3), // clCreateEventFromEGLSyncKHR
		123: bind((*thread).createCommandQueueWithProperties),
		124: createsNothing(5), // clCreatePipe
		126: returnsNull,       // clSVMAlloc
		133: createsNothing(2), // clCreateSamplerWithProperties
		137: createsNothing(1), // clCloneKernel
		138: createsNothing(3), // clCreateProgramWithIL
		146: createsNothing(5), // clCreateBufferWithProperties
		147: createsNothing(6), // clCreateImageWithProperties
	}
	for slot := range table {
		if table[slot] == nil {
			table[slot] = unsupported
		}
	}
	return table[:]
}
