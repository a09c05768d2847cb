package launch

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
	"github.com/gpuweb/gpuweb/emu/internal/text/suggest"
)

// maxArgs is far more than a kernel has, and bounds the work that a file can ask for.
const maxArgs = 4096

// decoder walks go-toml's syntax tree. Its own decoder would lose the line of each key, and the
// digits of a u64 above TOML's largest integer.
type decoder struct {
	lines map[string]int
	text  []byte
	line  int // of text[seen]
	seen  int
	// lifted holds the long lists that are in original, are blank in text, and have not been read yet.
	lifted   map[int]longList
	original []byte
}

// place is a value inside the launch, with its key as in Error.
type place struct {
	reflect.Value
	key string
}

func (f *File) decode(data []byte) error {
	if err := input.CheckSize(int64(len(data)), input.MaxSource); err != nil {
		return &Error{Err: err}
	}
	text, err := input.Text(data)
	if err != nil {
		return &Error{Err: err}
	}
	rest, lifted := liftLongLists(text)
	err = f.decodeWith(&decoder{text: rest, original: text, lifted: lifted})
	// A list that was passed by is no list: it lay in a comment or a string.
	for offset := range lifted {
		if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Line > bytes.Count(text[:offset], []byte("\n")) {
			return f.decodeWith(&decoder{text: text})
		}
	}
	return err
}

func (f *File) decodeWith(d *decoder) (err error) {
	f.Launch, f.lines = api.Launch{}, map[string]int{}
	d.lines, d.line = f.lines, 1
	text := d.text
	if countElements(text) > maxElements {
		return &Error{Err: fmt.Errorf("past the limit of %d elements, besides the plain numbers in lists of values", maxElements)}
	}
	root := place{Value: reflect.ValueOf(&f.Launch).Elem()}
	table := root

	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			err = d.keyValue(table, node)
		} else {
			table, err = d.header(root, node)
		}
		if err == nil {
			// A later version's keys should not be reported as mistakes.
			err = checkVersion(&f.Launch)
		}
		if err != nil {
			return err
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		// Highlight is a slice of text, or empty at its end.
		d.moveTo(min(len(text), cap(text)-cap(syntax.Highlight)))
		// go-toml would name the first byte of a character that a word processor put in.
		if r, size := utf8.DecodeRune(text[d.seen:]); size > 1 {
			return d.fail("", "not valid TOML: %#U belongs only in a comment or a string; type a plain space, quote or minus sign", r)
		}
		return d.fail("", "not valid TOML: %s", syntax.Message)
	}
	return parser.Error()
}

func (d *decoder) moveTo(offset int) {
	if offset > d.seen {
		d.line += bytes.Count(d.text[d.seen:offset], []byte("\n"))
		d.seen = offset
	}
}

func (d *decoder) fail(key, format string, args ...any) error {
	err := errorAt(key, format, args...)
	err.Line = d.line
	return err
}

// header enters the table that [name] or [[name]] opens.
func (d *decoder) header(root place, node *unstable.Node) (place, error) {
	p, err := d.find(root, node)
	switch {
	case err != nil:
		return p, err
	case p.Type() == reflect.TypeFor[[]api.Arg]():
		if node.Kind != unstable.ArrayTable {
			return p, d.fail(p.key, "write [[arg]], with two brackets, before each argument")
		}
		return d.addArg(p)
	case p.Kind() != reflect.Pointer || node.Kind != unstable.Table:
		return p, d.fail(p.key, "want %s", wanted(p.Type()))
	}
	return enter(p), d.define(p)
}

func (d *decoder) keyValue(table place, node *unstable.Node) error {
	p, err := d.find(table, node)
	if err != nil {
		return err
	}
	if err := d.define(p); err != nil {
		return err
	}
	if list, ok := d.lifted[d.seen]; ok && p.Type() == reflect.TypeFor[[]api.Number]() {
		delete(d.lifted, d.seen)
		values, err := d.readLongList(p.key, list)
		p.Set(reflect.ValueOf(values))
		return err
	}
	return d.set(p, node.Value())
}

func (d *decoder) define(p place) error {
	if first, ok := d.lines[p.key]; ok {
		return d.fail(p.key, "set twice; the first is on line %d", first)
	}
	d.lines[p.key] = d.line
	return nil
}

// find follows node's key, which may be dotted, from a table.
func (d *decoder) find(p place, node *unstable.Node) (place, error) {
	for parts := node.Key(); parts.Next(); {
		d.moveTo(int(parts.Node().Raw.Offset))
		name := string(parts.Node().Data)
		if p = enter(p); p.Kind() != reflect.Struct {
			return p, d.fail(p.key, "want %s", wanted(p.Type()))
		}
		keys := keysOf(p.Type())
		i := slices.Index(keys, name)
		if i < 0 {
			return p, d.fail(p.key, "unknown key %.80q; %s", name, hint(name, keys))
		}
		p = place{p.Field(i), strings.TrimPrefix(p.key+"."+name, ".")}
	}
	return p, nil
}

func hint(name string, keys []string) string {
	if slices.Contains(keysOf(reflect.TypeFor[api.Launch]()), name) {
		return "it belongs above the first [[arg]]"
	}
	if slices.Contains(keysOf(reflect.TypeFor[api.Arg]()), name) {
		return "it belongs directly under an [[arg]]"
	}
	return suggest.Hint(name, keys)
}

// enter goes into an optional table, or into the last of a list of them.
func enter(p place) place {
	switch {
	case p.Kind() == reflect.Pointer:
		if p.IsNil() {
			p.Set(reflect.New(p.Type().Elem()))
		}
		p.Value = p.Elem()
	case p.Type() == reflect.TypeFor[[]api.Arg]() && p.Len() > 0:
		return place{p.Index(p.Len() - 1), argKey(p.Len() - 1)}
	}
	return p
}

func argKey(i int) string { return fmt.Sprintf("arg[%d]", i) }

func (d *decoder) addArg(args place) (place, error) {
	if args.Len() == maxArgs {
		return args, d.fail(args.key, "more than the limit of %d arguments", maxArgs)
	}
	if args.Len() == 0 {
		d.lines[args.key] = d.line
	}
	args.Set(reflect.Append(args.Value, reflect.ValueOf(api.Arg{})))
	arg := enter(args)
	return arg, d.define(arg)
}

// keysOf lists a table's keys, which are the JSON names of its struct's fields.
func keysOf(table reflect.Type) []string {
	keys := make([]string, table.NumField())
	for i := range keys {
		keys[i], _, _ = strings.Cut(table.Field(i).Tag.Get("json"), ",")
	}
	return keys
}

func (d *decoder) set(p place, node *unstable.Node) error {
	d.moveTo(int(node.Raw.Offset))
	if p.Kind() == reflect.Pointer {
		p = enter(p)
	}
	isNumber := node.Kind == unstable.Integer || node.Kind == unstable.Float
	switch kind := p.Kind(); {
	case kind == reflect.Slice:
		return d.setList(p, node)
	case kind == reflect.Struct && node.Kind == unstable.InlineTable:
		for entries := node.Children(); entries.Next(); {
			if err := d.keyValue(p, entries.Node()); err != nil {
				return err
			}
		}
	case kind == reflect.Bool && node.Kind == unstable.Bool:
		p.SetBool(string(node.Data) == "true")
	case kind == reflect.String && node.Kind == unstable.String,
		p.Type() == reflect.TypeFor[api.Number]() && isNumber:
		p.SetString(string(node.Data))
	case (p.CanInt() || p.CanUint()) && isNumber:
		return d.setSize(p, string(node.Data))
	default:
		return d.fail(p.key, "want %s", wanted(p.Type()))
	}
	return nil
}

// items gives the elements of a list, or one value as a list of one.
func items(node *unstable.Node) iter.Seq[*unstable.Node] {
	return func(yield func(*unstable.Node) bool) {
		if node.Kind != unstable.Array {
			yield(node)
			return
		}
		for item := node.Child(); item != nil && yield(item); {
			item = item.Next()
		}
	}
}

func (d *decoder) setList(p place, node *unstable.Node) error {
	if p.Type() == reflect.TypeFor[[]api.Arg]() {
		return d.setArgs(p, node)
	}
	count := 0
	for range items(node) {
		count++
	}
	p.Set(reflect.MakeSlice(p.Type(), count, count))
	i := 0
	for item := range items(node) {
		if err := d.set(place{p.Index(i), p.key}, item); err != nil {
			return err
		}
		i++
	}
	return nil
}

func (d *decoder) setArgs(args place, node *unstable.Node) error {
	for item := range items(node) {
		d.moveTo(int(item.Raw.Offset))
		arg, err := d.addArg(args)
		if err == nil {
			err = d.set(arg, item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) setSize(p place, text string) error {
	size, err := array.U64.Parse(text)
	switch {
	case err != nil:
		return d.fail(p.key, "want %s, not %.40s", wanted(p.Type()), text)
	case size == 0 && (strings.HasSuffix(p.key, ".count") || strings.HasSuffix(p.key, ".local_bytes")):
		// The launch cannot tell this 0 from a key that is missing.
		return d.fail(p.key, "must be at least 1")
	case p.CanInt():
		p.SetInt(int64(min(size, 1<<31-1)))
	case p.OverflowUint(size):
		return d.fail(p.key, "%d is past the limit of 2^32 - 1", size)
	default:
		p.SetUint(size)
	}
	return nil
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return wanted(t.Elem())
	case reflect.Slice:
		return "a list in brackets"
	case reflect.Struct:
		return "a table with keys from: " + strings.Join(keysOf(t), ", ")
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		if t == reflect.TypeFor[api.Number]() {
			return "a number"
		}
		return "text in quotes"
	}
	return "a whole number from 0 up"
}
