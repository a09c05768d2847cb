package job

import (
	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax"
)

// Site describes the instruction at an address: its pc, text and source line. Outside the code it
// has only the pc.
func (j *Job) Site(address uint64) api.Site {
	pc, code := address-j.CodeAddress, j.Program.Code
	site := api.Site{PC: int64(pc)}
	if pc >= uint64(len(code)) {
		return site
	}
	// From memory, where relocations have been applied.
	if loaded, err := j.Memory.Bytes(address, uint64(len(code))-pc); err == nil {
		if inst, err := isa.Decode(loaded); err == nil {
			site.Text = syntax.Format(inst)
		}
	}
	if line, ok := j.Program.LineAt(uint32(pc)); ok {
		site.File, site.Line = line.File, line.Line
	}
	return site
}
