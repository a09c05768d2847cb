package launch

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/host/picture"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

func isBuffer(arg *api.Arg) bool {
	return arg.Image == nil && (arg.Count > 0 || arg.Values != nil || arg.File != "")
}

func checkArgs(l *api.Launch) error {
	if len(l.Args) > maxArgs {
		return errorAt("arg", "more than the limit of %d arguments", maxArgs)
	}
	named := map[string]int{}
	for i := range l.Args {
		arg := &l.Args[i]
		key, err := checkArg(l, arg)
		if first, taken := named[arg.Name]; err == nil && taken && arg.Name != "" {
			key, err = "name", fmt.Errorf("%q is already the name of %s", arg.Name, argKey(first))
		}
		if err != nil {
			return &Error{Key: strings.TrimSuffix(argKey(i)+"."+key, "."), Err: err}
		}
		named[arg.Name] = i
	}
	return nil
}

// checkArg returns the argument's key that is at fault, if one is, with the mistake.
func checkArg(l *api.Launch, arg *api.Arg) (string, error) {
	// A buffer is saved under its name.
	if strings.ContainsAny(arg.Name, `/\`) || strings.ContainsFunc(arg.Name, unicode.IsControl) || len(arg.Name) > 200 {
		return "name", fmt.Errorf("%.40q cannot name a file; use up to 200 letters and digits, with no slash", arg.Name)
	}
	if key, err := checkKeys(arg); err != nil {
		return key, err
	}
	var t array.Type
	var err error
	if arg.Type != "" {
		if t, err = array.ParseType(arg.Type); err != nil {
			return "type", err
		}
	} else if arg.Value != nil || isBuffer(arg) && !input.HasExt(arg.File, ".npy") {
		return "type", errors.New(`missing; give the type of the numbers, as in type = "f32"`)
	}
	if address, err := array.U64.Parse(string(arg.Address)); arg.Address != "" && (err != nil || address == 0 || address%16 != 0) {
		return "address", cmp.Or(err, errors.New("needs a multiple of 16 that is not 0"))
	}
	if arg.SameAs != "" {
		if err := checkBufferName(l, arg.SameAs); err != nil {
			return "same_as", err
		}
	}
	switch {
	case arg.Image != nil:
		return checkImage(arg, t)
	case isBuffer(arg):
		return checkContents(arg, t)
	case arg.Value != nil:
		return "value", checkElements(t, arg.Value)
	case arg.Bytes != "":
		_, err = array.ParseHex(arg.Bytes)
		return "bytes", err
	case arg.LocalBytes > grid.MaxLDSBytes:
		return "local_bytes", tooMuchLDS(arg.LocalBytes)
	case arg.Sampler != nil:
		_, err = picture.Sampler(arg.Sampler)
	}
	return "sampler", err
}

// checkKeys makes sure that the keys describe exactly one kind of argument.
func checkKeys(arg *api.Arg) (string, error) {
	fields := reflect.ValueOf(*arg)
	var present []string
	for i, key := range keysOf(fields.Type()) {
		if !fields.Field(i).IsZero() && key != "name" && key != "type" {
			present = append(present, key)
		}
	}
	// Each row is the key that decides a kind, then the keys that may go with it.
	for _, kind := range [][]string{
		{"image", "same_as", "byte_offset"}, {"image", "file", "address"}, {"image", "values", "address"}, {"image", "fill", "address"},
		{"file", "count", "address"}, {"values", "count", "address"}, {"count", "fill", "address"},
		{"value"}, {"bytes"}, {"local_bytes"}, {"same_as", "byte_offset"}, {"null"}, {"sampler"},
	} {
		if !slices.Contains(present, kind[0]) ||
			kind[0] == "image" && kind[1] != "fill" && !slices.Contains(present, kind[1]) {
			continue
		}
		for _, key := range present {
			if !slices.Contains(kind, key) {
				used := slices.DeleteFunc(kind, func(k string) bool { return !slices.Contains(present, k) })
				return key, fmt.Errorf("cannot go with %s in one argument", strings.Join(used, " and "))
			}
		}
		return "", nil
	}
	return "", errors.New("needs one of count, values or file (a buffer), value, bytes, local_bytes, same_as, null = true, image or sampler")
}

func checkImage(arg *api.Arg, t array.Type) (string, error) {
	p, err := picture.Describe(arg.Image)
	switch {
	case err != nil:
		return "image", err
	case p.Width == 0 && !input.HasExt(arg.File, ".png"):
		return "image", errors.New("needs a size, as in image = { size = [64, 64] }, or a PNG file")
	case t != "" && t != p.Element:
		return "type", fmt.Errorf("the image's format is stored as %s; leave type out", p.Element)
	}
	return checkContents(arg, p.Element)
}

func checkContents(arg *api.Arg, t array.Type) (string, error) {
	switch {
	case input.HasExt(arg.File, ".png") && arg.Image == nil:
		return "file", errors.New("a PNG file needs an image argument; add image = {}")
	case arg.File != "" && !input.HasExt(arg.File, ".npy", ".bin", ".raw", ".dat", ".png"):
		return "file", fmt.Errorf("cannot tell the format of %q; use .npy, or .bin for raw bytes", arg.File)
	case arg.Values != nil && arg.Count > 0 && arg.Count != uint64(len(arg.Values)):
		return "count", fmt.Errorf("is %d, but there are %d values", arg.Count, len(arg.Values))
	case arg.Values != nil:
		return "values", checkElements(t, arg.Values)
	case arg.Fill != "":
		return "fill", t.Fill(nil, string(arg.Fill), 0)
	}
	return "", nil
}

func checkElements(t array.Type, numbers []api.Number) error {
	if len(numbers) == 0 {
		return errors.New("needs at least one number")
	}
	return array.StoreAll(t, nil, numbers)
}
