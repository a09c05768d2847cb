package promises

import (
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// goAPI lists each exported name of the packages that the manual names, less the exceptions. Fields have
// their tags, which are the protocol's messages. Any other type of ours that users can reach is listed too,
// under its public alias if it has one.
func goAPI(loaded []*packages.Package, named, exceptions []string) []string {
	d := describer{module: loaded[0].Module.Path + "/", names: map[*types.TypeName]string{}}
	loaded = slices.DeleteFunc(slices.Clone(loaded), func(p *packages.Package) bool {
		return !slices.ContainsFunc(named, func(name string) bool { return within(d.module+name, p.PkgPath) })
	})
	for _, p := range loaded {
		d.promised = append(d.promised, p.PkgPath)
	}
	var exported []types.Object
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() && p.Name != "main" {
				exported = append(exported, object)
				d.adopt(object)
			}
		}
	}
	for _, object := range exported {
		d.object(object)
	}
	return slices.DeleteFunc(d.lines, func(line string) bool {
		return slices.ContainsFunc(exceptions, func(name string) bool { return within(goName(line), name) })
	})
}

type describer struct {
	module   string
	promised []string // the packages' paths
	// names has those of hidden types.
	names map[*types.TypeName]string
	lines []string
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, fmt.Sprintf(format, args...))
}

func (d *describer) qualified(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name()
	}
	return strings.TrimPrefix(object.Pkg().Path(), d.module) + "." + object.Name()
}

func (d *describer) hidden(name *types.TypeName) bool {
	return name.Pkg() != nil && strings.HasPrefix(name.Pkg().Path(), d.module) && (!slices.Contains(d.promised, name.Pkg().Path()) || !name.Exported())
}

// adopt lets the first alias of a hidden type name it.
func (d *describer) adopt(object types.Object) {
	if alias, is := object.(*types.TypeName); is && alias.IsAlias() {
		if named, is := types.Unalias(alias.Type()).(*types.Named); is && d.hidden(named.Obj()) && d.names[named.Obj()] == "" {
			d.names[named.Obj()] = d.qualified(alias)
		}
	}
}

func (d *describer) object(object types.Object) {
	name := d.qualified(object)
	switch object := object.(type) {
	case *types.Const:
		d.add("%s const %s = %s", name, d.spell(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		if object.IsAlias() && d.spell(object.Type()) != name {
			d.add("%s type = %s", name, d.spell(object.Type()))
		} else {
			d.members(name, types.Unalias(object.Type()).(*types.Named))
		}
	case *types.Var:
		d.add("%s var %s", name, d.spell(object.Type()))
	default:
		d.add("%s %s", name, d.spell(object.Type()))
	}
}

func (d *describer) members(name string, named *types.Named) {
	parameters := d.typeParameters(named.TypeParams())
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		d.add("%s type%s struct", name, parameters)
		d.fields(name, underlying)
	default:
		d.add("%s type%s %s", name, parameters, d.spell(underlying))
	}
	for receiver, t := range map[string]types.Type{"method": named, "pointer method": types.NewPointer(named)} {
		for method := range types.NewMethodSet(t).Methods() {
			onValue := types.NewMethodSet(named).Lookup(method.Obj().Pkg(), method.Obj().Name()) != nil
			if method.Obj().Exported() && onValue == (t == named) {
				d.add("%s.%s %s %s", name, method.Obj().Name(), receiver, d.spell(method.Type()))
			}
		}
	}
}

var jsonTag = regexp.MustCompile(`\bjson:"[^"]*"`)

func (d *describer) fields(name string, structure *types.Struct) {
	for i := range structure.NumFields() {
		field := structure.Field(i)
		if field.Exported() {
			kind := map[bool]string{false: "field", true: "embedded"}[field.Embedded()]
			d.add("%s", strings.TrimSpace(fmt.Sprintf("%s.%s %s %s %s", name, field.Name(), kind, d.spell(field.Type()), jsonTag.FindString(structure.Tag(i)))))
		} else if promoted, is := pointee(field.Type()).Underlying().(*types.Struct); is && field.Embedded() {
			d.fields(name, promoted)
		}
	}
}

func pointee(t types.Type) types.Type {
	if pointer, is := t.(*types.Pointer); is {
		return pointer.Elem()
	}
	return t
}

// spell writes a type without the names of parameters, which may change.
func (d *describer) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return d.named(t)
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.spell(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", d.spell(t.Key()), d.spell(t.Elem()))
	case *types.Chan:
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + d.spell(t.Elem())
	case *types.Signature:
		results := d.tuple(t.Results(), false)
		if t.Results().Len() > 1 {
			results = "(" + results + ")"
		}
		return strings.TrimSpace(fmt.Sprintf("func%s(%s) %s", d.typeParameters(t.TypeParams()), d.tuple(t.Params(), t.Variadic()), results))
	case *types.Interface:
		return d.iface(t)
	default:
		return types.TypeString(t, func(p *types.Package) string { return strings.TrimPrefix(p.Path(), d.module) })
	}
}

func (d *describer) named(t *types.Named) string {
	name := d.qualified(t.Obj())
	if d.hidden(t.Obj()) {
		if name = d.names[t.Obj()]; name == "" {
			name = "(hidden)." + t.Obj().Name()
			d.names[t.Obj()] = name
			d.members(name, t.Origin())
		}
	}
	for argument := range t.TypeArgs().Types() {
		name += "[" + d.spell(argument) + "]"
	}
	return name
}

// iface names every method in one line, since one more breaks those who implement it.
func (d *describer) iface(t *types.Interface) string {
	var parts []string
	for method := range t.Methods() {
		if !method.Exported() {
			return "sealed interface"
		}
		parts = append(parts, method.Name()+strings.TrimPrefix(d.spell(method.Type()), "func"))
	}
	if !t.IsMethodSet() {
		for embedded := range t.EmbeddedTypes() {
			parts = append(parts, d.spell(embedded))
		}
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func (d *describer) tuple(t *types.Tuple, variadic bool) string {
	var parts []string
	for v := range t.Variables() {
		parts = append(parts, d.spell(v.Type()))
	}
	if variadic {
		parts[len(parts)-1] = "..." + strings.TrimPrefix(parts[len(parts)-1], "[]")
	}
	return strings.Join(parts, ", ")
}

func (d *describer) typeParameters(list *types.TypeParamList) (text string) {
	for parameter := range list.TypeParams() {
		text += fmt.Sprintf("[%s %s]", parameter, d.spell(parameter.Constraint()))
	}
	return text
}
