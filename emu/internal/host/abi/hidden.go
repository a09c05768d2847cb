package abi

import (
	"math"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// packHidden writes the arguments that describe the launch.
func (p *preparation) packHidden() error {
	start := object.AlignUp(p.explicitEnd, 8)
	switch {
	case p.bare():
		return nil
	case p.program.Format == object.Plain:
		for i, size := range slices.Concat(new(p.groups())[:], p.Grid.Global[:], p.Grid.Local[:]) {
			p.put(4*uint64(i), 4, uint64(size))
		}
		return p.packLibclcHidden(plainPrefix + object.AlignUp(p.explicitEnd, 4))
	case p.program.Format == object.Mesa:
		return p.packLibclcHidden(object.AlignUp(p.explicitEnd, 4))
	}
	hidden := p.Kernel.Hidden
	if !p.Kernel.Described {
		hidden = standardHidden(p.program.Version, uint32(start))
	}
	values := p.hiddenValues()
	for _, arg := range hidden {
		if arg.Kind == hiddenPrintfBuffer && len(p.program.PrintfFormats) > 0 {
			if err := p.allocPrintf(); err != nil {
				return err
			}
			values[arg.Kind] = p.printf.Base
		}
		p.put(uint64(arg.Offset), uint64(arg.Size), values[arg.Kind])
	}
	if p.StockLibclc {
		return p.packLibclcHidden(start)
	}
	return nil
}

func (p *preparation) packLibclcHidden(start uint64) error {
	p.put(start, 4, uint64(p.Grid.Dims))
	for axis, offset := range p.Grid.Offset {
		if offset > math.MaxUint32 {
			return launchError("offset", "kernel %s reads its global offset as 32 bits, too few for %d", p.Kernel.Name, offset)
		}
		p.put(start+4+4*uint64(axis), 4, offset)
	}
	return nil
}

const hiddenPrintfBuffer object.ArgKind = "hidden_printf_buffer"

// hiddenValues returns the hidden arguments that are not zero.
func (p *preparation) hiddenValues() map[object.ArgKind]uint64 {
	g := p.Grid
	values := map[object.ArgKind]uint64{
		"hidden_grid_dims":        uint64(g.Dims),
		"hidden_dynamic_lds_size": uint64(p.Config.LDSBytes) - uint64(p.Kernel.LDSBytes),
	}
	for i, axis := range []object.ArgKind{"x", "y", "z"} {
		values["hidden_block_count_"+axis] = uint64(g.Global[i] / g.Local[i]) // whole groups only
		values["hidden_group_size_"+axis] = uint64(g.Local[i])
		values["hidden_remainder_"+axis] = uint64(g.Global[i] % g.Local[i])
		values["hidden_global_offset_"+axis] = g.Offset[i]
	}
	return values
}

// standardHidden returns the hidden arguments of an amdhsa kernel that has no metadata.
func standardHidden(version int, start uint32) []object.Arg {
	var args []object.Arg
	addAxes := func(kind object.ArgKind, offset, size uint32) {
		for i, axis := range []object.ArgKind{"x", "y", "z"} {
			args = append(args, object.Arg{Kind: kind + axis, Offset: start + offset + uint32(i)*size, Size: size})
		}
	}
	if version < 5 {
		addAxes("hidden_global_offset_", 0, 8)
		return args
	}
	addAxes("hidden_block_count_", 0, 4)
	addAxes("hidden_group_size_", 12, 2)
	addAxes("hidden_remainder_", 18, 2)
	addAxes("hidden_global_offset_", 40, 8)
	return append(args, object.Arg{Kind: "hidden_grid_dims", Offset: start + 64, Size: 2})
}
