package compare

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// ParseResult reads a saved result.
func ParseResult(data []byte) (*api.DeviceResult, error) {
	text, err := input.Text(data)
	if err != nil {
		return nil, err
	}
	var result api.DeviceResult
	err = json.Unmarshal(text, &result)
	switch _, broken := errors.AsType[*json.SyntaxError](err); {
	case broken:
		return nil, errors.New("this is not a saved result of gpuweb, or it was cut short")
	case result.Format != api.ResultFormat:
		return nil, errors.New(`this is not a saved result of gpuweb; "gpuweb compare --save" writes one`)
	case result.Version != api.ResultVersion:
		return nil, fmt.Errorf("the saved result has version %d, and this gpuweb reads version %d", result.Version, api.ResultVersion)
	case err != nil:
		field := "a buffer's data"
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			field = mistyped.Field
		}
		return nil, fmt.Errorf("the saved result is damaged: %s is not as gpuweb wrote it", field)
	}
	return &result, nil
}

// Digest sums up what a result of that method depends on. It leaves out the names of files, the
// launch file's layout and comments, and debug information.
func Digest(work *api.Work, method api.Method) (api.Digest, error) {
	file, err := launch.Parse(api.LaunchFileName, []byte(work.LaunchText))
	if err != nil {
		return api.Digest{}, err
	}
	inputs, program := summer{sha256.New()}, summer{sha256.New()}
	if method == api.MethodSource {
		program.add([]byte(strings.TrimSpace(file.Options)), []byte(strings.TrimSpace(work.Source)))
	} else if err := program.addCode(work.Code); err != nil {
		return api.Digest{}, err
	}

	l, data := file.Launch, map[string][]byte{}
	for _, f := range work.Files {
		data[f.Name] = f.Data
	}
	l.Version, l.Program, l.Options, l.Suppress = 0, "", "", nil
	for i := range l.Args {
		inputs.add(data[l.Args[i].File])
		l.Args[i].File = ""
	}
	description, err := json.Marshal(l)
	inputs.add(description)
	return api.Digest{Inputs: inputs.String(), Program: program.String()}, err
}

type summer struct{ hash.Hash }

func (s summer) add(parts ...[]byte) {
	for _, part := range parts {
		fmt.Fprintf(s, "%d:", len(part))
		s.Write(part)
	}
}

func (s summer) addCode(binary []byte) error {
	program, err := object.Parse(binary)
	if err != nil {
		return err
	}
	for _, section := range program.Sections {
		// Notes name the compiler's release, and tables of frames are for debuggers.
		if section.Executable || strings.HasPrefix(section.Name, ".rodata") || strings.HasPrefix(section.Name, ".data") {
			s.add(section.Data)
		}
	}
	return nil
}

func (s summer) String() string { return fmt.Sprintf("%x", s.Sum(nil)) }

// Check fails unless the result is one of that work, and says what is not the same.
func Check(work *api.Work, result *api.DeviceResult) error {
	switch want, err := Digest(work, result.Device.Method); {
	case err != nil:
		return err
	case want.Inputs != result.Digest.Inputs:
		return errors.New("the result is of another launch: its kernel, grid, arguments or data are not these")
	case want.Program == result.Digest.Program:
		return nil
	case result.Device.Method == api.MethodSource:
		return errors.New("the result is of another program: the source, a header or the build options have changed")
	}
	return errors.New("the result is of other machine code: the program has changed, or another compiler built it")
}
