package asm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
	"go.yaml.in/yaml/v3"

	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// metadata assembles a block of YAML into the MessagePack note that describes the kernels' arguments.
func (a *assembler) metadata() {
	a.target.imply(object.OSABIHSA)
	opening := a.place(a.start)
	lines, ok := a.body(nil, ".end_amdgpu_metadata")
	if !ok {
		return
	}
	var text strings.Builder
	for _, l := range lines {
		// YAML forbids tabs in indentation, and editors put them there.
		content := strings.TrimLeft(l.text, " \t")
		text.WriteString(strings.ReplaceAll(l.text[:len(l.text)-len(content)], "\t", "        ") + content + "\n")
	}
	note, err := packMetadata(text.String())
	if err == nil {
		a.note("AMDGPU", object.NoteMetadata, note)
		return
	}
	// The library gives a line only as part of its message.
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		message, _, _ = strings.Cut(several.Errors[0], " at line ") // which counts from the block's start
	}
	var number int
	if n, _ := fmt.Sscanf(message, "line %d:", &number); n == 1 && len(lines) > 0 {
		l := lines[min(max(number, 1), len(lines))-1]
		opening = place{l, len(l.text) - len(strings.TrimLeft(l.text, " \t"))}
		_, message, _ = strings.Cut(message, ": ")
	}
	a.errorAt(opening, "the metadata is not valid YAML: "+message)
}

func packMetadata(text string) ([]byte, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("expected keys such as amdhsa.version and amdhsa.kernels")
	}
	if widest(&document) > maxKeys {
		return nil, fmt.Errorf("a map has more than the limit of %d keys", maxKeys)
	}
	settleScalars(&document)
	var value map[string]any
	if err := document.Decode(&value); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	encoder := msgpack.NewEncoder(&packed)
	encoder.SetSortMapKeys(true)
	encoder.UseCompactInts(true)
	err := encoder.Encode(value)
	return packed.Bytes(), err
}

// maxKeys bounds the search for duplicate keys, which compares each with each.
const maxKeys = 1000

func widest(node *yaml.Node) (keys int) {
	if node.Kind == yaml.MappingNode {
		keys = len(node.Content) / 2
	}
	for _, child := range node.Content {
		keys = max(keys, widest(child))
	}
	return keys
}

// settleScalars makes strings of what LLVM reads as strings and YAML would not, such as a kernel named null.
func settleScalars(node *yaml.Node) {
	names := []string{".name", ".symbol", ".type_name"}
	for i, child := range node.Content {
		settleScalars(child)
		inMap := node.Kind == yaml.MappingNode
		isText := inMap && (i%2 == 0 || slices.Contains(names, node.Content[i-1].Value))
		if child.Kind == yaml.ScalarNode && child.Tag != "!!merge" && (isText || child.Tag == "!str" || child.Tag == "!!timestamp") {
			child.Tag = "!!str"
		}
	}
}
