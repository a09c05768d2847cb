package grid

// The resources of Tahiti, the largest SI chip.
const (
	ComputeUnits = 32
	// MaxWavesPerUnit is the number of wavefront slots in a compute unit.
	MaxWavesPerUnit = simdsPerUnit * wavesPerSIMD

	simdsPerUnit    = 4
	wavesPerSIMD    = 10
	vgprsPerSIMD    = 256
	sgprsPerSIMD    = 512
	ldsPerUnit      = 64 << 10
	barriersPerUnit = 16
)

// Occupancy is how much of a launch one compute unit holds at a time.
type Occupancy struct {
	Groups, Waves int
	LimitedBy     string // "wavefront slots", "VGPRs", "SGPRs", "LDS" or "barriers"
}

// Occupancy works out what fits on a compute unit. A group that would fit on none still counts as
// one, so that bare code can have all the registers at any group size.
func (c *Config) Occupancy() Occupancy {
	waves := c.WavesPerGroup()
	o := Occupancy{Groups: MaxWavesPerUnit / waves, LimitedBy: "wavefront slots"}
	limit := func(name string, groups int) {
		if groups < o.Groups {
			o.Groups, o.LimitedBy = max(groups, 1), name
		}
	}
	limit("VGPRs", vgprsPerSIMD/roundUp(c.VGPRs, 4)*simdsPerUnit/waves)
	limit("SGPRs", sgprsPerSIMD/roundUp(c.SGPRs, 8)*simdsPerUnit/waves)
	limit("LDS", ldsPerUnit/roundUp(c.LDSBytes, LDSGranule))
	if waves > 1 {
		limit("barriers", barriersPerUnit)
	}
	o.Waves = o.Groups * waves
	return o
}

func roundUp(n, granule int) int { return (max(n, 1) + granule - 1) / granule * granule }

// ResidentGroups is the most groups that run at once. As on the hardware, a group that waits for one
// beyond these waits for ever.
func (c *Config) ResidentGroups() int {
	groups := c.Occupancy().Groups * ComputeUnits
	if c.ScratchWaves != 0 {
		groups = min(groups, c.ScratchWaves/c.WavesPerGroup())
	}
	return int(min(uint64(groups), c.GroupCount()))
}
