package drm

// The radeon driver's numbers.
const (
	RadeonIoctlInfo     = 0xC0106467 // DRM_IOCTL_RADEON_INFO
	RadeonIoctlCreate   = 0xC020645D // DRM_IOCTL_RADEON_GEM_CREATE
	RadeonIoctlVA       = 0xC018646B // DRM_IOCTL_RADEON_GEM_VA
	RadeonIoctlMmap     = 0xC020645E // DRM_IOCTL_RADEON_GEM_MMAP
	RadeonIoctlCS       = 0xC0206466 // DRM_IOCTL_RADEON_CS
	RadeonIoctlWaitIdle = 0x40086464 // DRM_IOCTL_RADEON_GEM_WAIT_IDLE

	RadeonInfoDeviceID    = 0x00 // RADEON_INFO_DEVICE_ID
	RadeonInfoClockKHz    = 0x09 // RADEON_INFO_CLOCK_CRYSTAL_FREQ
	RadeonInfoVAStart     = 0x0E // RADEON_INFO_VA_START
	RadeonInfoEngines     = 0x12 // RADEON_INFO_MAX_SE
	RadeonInfoRingWorking = 0x15 // RADEON_INFO_RING_WORKING
	RadeonInfoUnits       = 0x20 // RADEON_INFO_ACTIVE_CU_COUNT
	RadeonInfoResets      = 0x26 // RADEON_INFO_GPU_RESET_COUNTER

	RadeonPageValid   = 1  // RADEON_VM_PAGE_VALID
	RadeonPageSystem  = 8  // RADEON_VM_PAGE_SYSTEM
	RadeonPageSnooped = 16 // RADEON_VM_PAGE_SNOOPED

	RadeonVADone   = 0 // RADEON_VA_RESULT_OK
	RadeonVAError  = 1 // RADEON_VA_RESULT_ERROR
	RadeonVAExists = 2 // RADEON_VA_RESULT_VA_EXIST

	RadeonChunkRelocs = 1 // RADEON_CHUNK_ID_RELOCS
	RadeonChunkIB     = 2 // RADEON_CHUNK_ID_IB
	RadeonChunkFlags  = 3 // RADEON_CHUNK_ID_FLAGS
	RadeonUseVM       = 2 // RADEON_CS_USE_VM
)

// RadeonInfo is struct drm_radeon_info.
type RadeonInfo struct {
	Request uint32  `c:"request"`
	Value   *uint32 `c:"value"`
}

// RadeonCreate is struct drm_radeon_gem_create.
type RadeonCreate struct {
	Size      uint64 `c:"size"`
	Alignment uint64 `c:"alignment"`
	Handle    uint32 `c:"handle"`
	Domain    uint32 `c:"initial_domain"`
	Flags     uint32 `c:"flags"`
}

// RadeonVA is struct drm_radeon_gem_va.
type RadeonVA struct {
	Handle uint32 `c:"handle"`
	// Operation comes back as the result.
	Operation uint32 `c:"operation"`
	VM        uint32 `c:"vm_id"`
	Flags     uint32 `c:"flags"`
	Address   uint64 `c:"offset"`
}

// RadeonMmap is struct drm_radeon_gem_mmap.
type RadeonMmap struct {
	Handle uint32 `c:"handle"`
	_      [2]uint64
	Offset uint64 `c:"addr_ptr"`
}

// RadeonCS is struct drm_radeon_cs.
type RadeonCS struct {
	Count  uint32  `c:"num_chunks"`
	Chunks **Chunk `c:"chunks"`
	_      [2]uint64
}

// RadeonReloc is struct drm_radeon_cs_reloc.
type RadeonReloc struct {
	Handle      uint32 `c:"handle"`
	ReadDomains uint32 `c:"read_domains"`
	WriteDomain uint32 `c:"write_domain"`
	_           uint32
}

// RadeonWaitIdle is struct drm_radeon_gem_wait_idle.
type RadeonWaitIdle struct {
	Handle uint32 `c:"handle"`
	_      uint32
}
