package drm

import "unsafe"

// The amdgpu driver's numbers.
const (
	AMDGPUIoctlInfo    = 0x40206445 // DRM_IOCTL_AMDGPU_INFO
	AMDGPUIoctlContext = 0xC0106442 // DRM_IOCTL_AMDGPU_CTX
	AMDGPUIoctlCreate  = 0xC0206440 // DRM_IOCTL_AMDGPU_GEM_CREATE
	AMDGPUIoctlVA      = 0x40286448 // AS_FIRST_DEFINED(DRM_IOCTL_AMDGPU_GEM_VA,40)
	AMDGPUIoctlMmap    = 0xC0086441 // DRM_IOCTL_AMDGPU_GEM_MMAP
	AMDGPUIoctlCS      = 0xC0186444 // DRM_IOCTL_AMDGPU_CS
	AMDGPUIoctlWait    = 0xC0206449 // DRM_IOCTL_AMDGPU_WAIT_CS

	AMDGPUInfoRing   = 0x02 // AMDGPU_INFO_HW_IP_INFO
	AMDGPUInfoDevice = 0x16 // AMDGPU_INFO_DEV_INFO
	AMDGPUFamilySI   = 110  // AMDGPU_FAMILY_SI

	AMDGPUContextAlloc = 1 // AMDGPU_CTX_OP_ALLOC_CTX
	AMDGPUContextFree  = 2 // AMDGPU_CTX_OP_FREE_CTX
	AMDGPUContextQuery = 4 // AMDGPU_CTX_OP_QUERY_STATE2
	AMDGPUWasReset     = 1 // AMDGPU_CTX_QUERY2_FLAGS_RESET

	AMDGPUCPUAccess      = 1 // AMDGPU_GEM_CREATE_CPU_ACCESS_REQUIRED
	AMDGPUNoCPUAccess    = 2 // AMDGPU_GEM_CREATE_NO_CPU_ACCESS
	AMDGPUPageExecutable = 8 // AMDGPU_VM_PAGE_EXECUTABLE

	AMDGPUChunkIB      = 1 // AMDGPU_CHUNK_ID_IB
	AMDGPUChunkHandles = 6 // AMDGPU_CHUNK_ID_BO_HANDLES
)

// AMDGPUInfo is struct drm_amdgpu_info.
type AMDGPUInfo struct {
	Reply unsafe.Pointer `c:"return_pointer"`
	Size  uint32         `c:"return_size"`
	Query uint32         `c:"query"`
	Ring  uint32         `c:"query_hw_ip.type"`
	_     [3]uint32
}

// AMDGPUDevice is the start of struct drm_amdgpu_info_device.
type AMDGPUDevice struct {
	ID       uint32 `c:"device_id"`
	_        [3]uint32
	Family   uint32 `c:"family"`
	Engines  uint32 `c:"num_shader_engines"`
	_        uint32
	ClockKHz uint32 `c:"gpu_counter_freq"`
	_        [2]uint64
	Units    uint32 `c:"cu_active_number"`
	_        [23]uint32
	VAStart  uint64 `c:"virtual_address_offset"`
	VAEnd    uint64 `c:"virtual_address_max"`
}

// AMDGPURing is the start of struct drm_amdgpu_info_hw_ip.
type AMDGPURing struct {
	_         [3]uint64
	Available uint32 `c:"available_rings"`
}

// AMDGPUContext is union drm_amdgpu_ctx.
type AMDGPUContext struct {
	Op uint32 `c:"in.op" over:"out.alloc.ctx_id out.state.flags"`
	_  uint32
	ID uint32 `c:"in.ctx_id"`
	_  uint32
}

// AMDGPUCreate is union drm_amdgpu_gem_create.
type AMDGPUCreate struct {
	Size      uint64 `c:"in.bo_size" over:"out.handle"`
	Alignment uint64 `c:"in.alignment"`
	Domains   uint64 `c:"in.domains"`
	Flags     uint64 `c:"in.domain_flags"`
}

// AMDGPUVA is the start of struct drm_amdgpu_gem_va.
type AMDGPUVA struct {
	Handle    uint32 `c:"handle"`
	_         uint32
	Operation uint32 `c:"operation"`
	Flags     uint32 `c:"flags"`
	Address   uint64 `c:"va_address"`
	Offset    uint64 `c:"offset_in_bo"`
	Size      uint64 `c:"map_size"`
}

// AMDGPUMmap is union drm_amdgpu_gem_mmap.
type AMDGPUMmap struct {
	Handle uint64 `c:"out.addr_ptr" over:"in.handle"`
}

// AMDGPUCS is union drm_amdgpu_cs.
type AMDGPUCS struct {
	// Context has the id in its low half, and comes back as the submission's number.
	Context uint64  `c:"out.handle" over:"in.ctx_id"`
	Count   uint32  `c:"in.num_chunks"`
	Flags   uint32  `c:"in.flags"`
	Chunks  **Chunk `c:"in.chunks"`
}

// AMDGPUIB is struct drm_amdgpu_cs_chunk_ib.
type AMDGPUIB struct {
	_       [2]uint32
	Address uint64 `c:"va_start"`
	Bytes   uint32 `c:"ib_bytes"`
	Ring    uint32 `c:"ip_type"`
	_       [2]uint32
}

// AMDGPUList is struct drm_amdgpu_bo_list_in.
type AMDGPUList struct {
	_         [2]uint32
	Count     uint32       `c:"bo_number"`
	EntrySize uint32       `c:"bo_info_size"`
	Entries   *AMDGPUEntry `c:"bo_info_ptr"`
}

// AMDGPUEntry is struct drm_amdgpu_bo_list_entry.
type AMDGPUEntry struct {
	Handle uint32 `c:"bo_handle"`
	_      uint32
}

// AMDGPUWait is union drm_amdgpu_wait_cs.
type AMDGPUWait struct {
	// Sequence comes back as 1 if the work is not done, and otherwise 0.
	Sequence uint64 `c:"in.handle" over:"out.status"`
	// Deadline is a time of [Node.Now], in nanoseconds.
	Deadline uint64 `c:"in.timeout"`
	Ring     uint32 `c:"in.ip_type"`
	_        [2]uint32
	Context  uint32 `c:"in.ctx_id"`
}
