package debug

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug/internal/condition"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

const (
	// An array or struct shows its first maxMembers scalars, and a scope its first maxVariables.
	maxMembers   = 32
	maxVariables = 256
	maxNesting   = 8
)

// variable is one scalar of a source variable.
type variable struct {
	name     string
	typ      *object.Type
	location object.Location
	offset   int64
	frame    int // the SGPR, or -1
}

func (v variable) located() bool { return v.location != object.Nowhere }

// variablesAt lists the scalars that are in scope at an address.
func (t *target) variablesAt(address uint64) (list []variable) {
	pc := address - t.launch.CodeAddress
	function := t.launch.Program.FunctionAt(uint32(pc))
	if function == nil || pc >= uint64(len(t.launch.Program.Code)) {
		return nil
	}
	for _, v := range function.VariablesAt(uint32(pc)) {
		whole := variable{v.Name, v.Type, v.Location, v.Offset, function.FrameSGPR}
		if v.Inlined != "" {
			whole.name = v.Inlined + "." + v.Name
		}
		if v.Type != nil && len(list) < maxVariables {
			list = append(list, scalarsOf(nil, whole, 0)...)
		}
	}
	return list
}

func scalarsOf(list []variable, v variable, depth int) []variable {
	part := func(suffix string, typ *object.Type, offset uint32) {
		if typ != nil {
			list = scalarsOf(list, variable{v.name + suffix, typ, v.location, v.offset + int64(offset), v.frame}, depth+1)
		}
	}
	divisible, before := v.located() && v.location != object.Constant && depth < maxNesting, len(list)
	switch typ := v.typ; {
	case len(list) >= maxMembers:
		return list
	case divisible && typ.Kind == object.Struct:
		for _, field := range typ.Fields {
			part("."+field.Name, field.Type, field.Offset)
		}
	case divisible && typ.Kind == object.Vector && typ.Count <= 4 && typ.Elem != nil:
		for i := range typ.Count {
			part("."+"xyzw"[i:i+1], typ.Elem, i*typ.Elem.Size)
		}
	case divisible && (typ.Kind == object.Array || typ.Kind == object.Vector) && typ.Elem != nil:
		for i := range min(typ.Count, maxMembers) {
			part(fmt.Sprintf("[%d]", i), typ.Elem, i*typ.Elem.Size)
		}
	}
	if len(list) > before {
		return list
	}
	if v.element() == "" {
		v.location = object.Nowhere
	}
	return append(list, v)
}

// element is the type of the variable's bits, or empty if it is no scalar.
func (v variable) element() array.Type {
	letter := map[object.TypeKind]string{object.Signed: "i", object.Unsigned: "u", object.Bool: "u", object.Pointer: "u", object.Float: "f"}[v.typ.Kind]
	if size := v.typ.Size; letter == "" || bits.OnesCount32(size) != 1 || size > 8 || letter == "f" && size == 1 {
		return ""
	}
	return array.Type(letter + strconv.Itoa(8*int(v.typ.Size)))
}

// placeOf says where a lane's value lives, if that is in memory that exists.
func (t *target) placeOf(w *engine.Wave, v variable, lane int) *place {
	given := api.Place{Wave: new(int64(w.ID)), Offset: v.offset, Bytes: int(v.typ.Size)}
	switch v.location {
	case object.InFrame:
		if given.Space, given.Lane = api.SpaceScratch, &lane; v.frame >= 0 && v.frame < isa.SGPRCount {
			given.Offset += int64(w.S[v.frame] / prim.Lanes)
		}
	case object.InLDS:
		given.Space = api.SpaceLDS
	case object.InImage:
		address := t.launch.CodeAddress - t.launch.Program.CodeOffset + uint64(v.offset)
		if r := t.launch.Memory.Find(address); r != nil {
			given.Space, given.Buffer, given.Offset = api.SpaceBuffer, r.Name, int64(address-r.Base)
		}
	}
	p, err := t.resolve(given, maxValueBytes)
	if err != nil {
		return nil
	}
	return p
}

// readVariable returns the bits of a lane's value. The wavefront's group must be resident.
func (t *target) readVariable(player *history.Player, w *engine.Wave, v variable, lane int) (value uint64, ok bool) {
	if v.location == object.Constant {
		return uint64(v.offset) & (1<<(8*v.typ.Size) - 1), true
	}
	p := t.placeOf(w, v, lane)
	if p == nil {
		return 0, false
	}
	var word [maxValueBytes]byte
	t.appendContent(word[:0], player, player.Group(w.Group), p)
	return binary.LittleEndian.Uint64(word[:]), true
}

func (v variable) value(raw uint64) condition.Value {
	switch unused := 64 - 8*v.typ.Size; {
	case v.typ.Kind == object.Float && v.typ.Size < 8:
		return condition.Real32(float32(v.element().Float(raw)))
	case v.typ.Kind == object.Float:
		return condition.Real(v.element().Float(raw))
	case v.typ.Kind == object.Signed:
		return condition.Int(int64(raw<<unused) >> unused)
	case v.typ.Size == 8:
		return condition.Value{Kind: condition.Unsigned, Bits: raw}
	}
	return condition.Int(int64(raw))
}

func (t *target) formatVariable(v variable, raw uint64) string {
	switch v.typ.Kind {
	case object.Bool:
		return strconv.FormatBool(raw != 0)
	case object.Pointer:
		for _, b := range t.launch.Buffers {
			if offset, size := raw-b.Region.Base, uint64(b.Type.Size()); offset <= uint64(len(b.Region.Data)) && offset%size == 0 {
				return fmt.Sprintf("&%s[%d]", b.Name, offset/size)
			}
		}
		return fmt.Sprintf("%#x", raw)
	}
	return v.element().Format(raw)
}

// variables describes those of the selected wavefront.
func (t *target) variables() (list []api.Variable) {
	w := t.Main.Wave(t.wave)
	if w == nil || w.State == engine.Ended {
		return nil
	}
	for _, v := range t.variablesAt(w.PC) {
		shown := api.Variable{Name: v.name, TypeName: v.typ.Name}
		for lane := 0; lane < prim.Lanes && v.located(); lane++ {
			if raw, ok := t.readVariable(t.Main, w, v, lane); ok {
				shown.Values = append(shown.Values, t.formatVariable(v, raw))
			}
		}
		if p := t.placeOf(w, v, t.lane); p != nil {
			shown.Place = &p.Place
		}
		list = append(list, shown)
	}
	return list
}

// privatePlace turns an address into a place in a wavefront's own private memory, if it is one.
func (t *target) privatePlace(player *history.Player, wave uint64, e extent) (api.Place, bool) {
	base, ok := t.scratchOf(player, wave)
	if at := e.address - base; ok && at < uint64(t.launch.Config.ScratchWaveBytes) {
		lane, offset := int(at/4%prim.Lanes), uint32(at/(4*prim.Lanes)*4+at%4)
		if abi.PrivateAddress(base, lane, offset) == e.address && at%4+e.size <= 4 {
			return api.Place{Space: api.SpaceScratch, Lane: &lane, Offset: int64(offset), Bytes: int(e.size)}, true
		}
	}
	return api.Place{}, false
}
