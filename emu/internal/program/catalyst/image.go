package catalyst

import (
	"bytes"
	"debug/elf"
	"errors"
	"slices"
)

var errDamagedImage = errors.New("its inner ELF file is damaged or cut short")

// encoding is an entry of the dictionary: a range of the inner file, with the kernel in one machine's code.
type encoding struct{ Machine, Type, Offset, Size, Flags uint32 }

func (e encoding) holds(offset uint32) bool { return offset >= e.Offset && offset-e.Offset < e.Size }

// image is an inner ELF file. Its sections repeat for each encoding, so they go by place, not by name alone.
type image struct {
	data     []byte
	segments []elf.Prog32
	sections []elf.Section32
	names    []byte
}

// readImage returns the code and the PROGINFO note of the encoding that is for Southern Islands.
func readImage(data []byte) (code, info []byte, err error) {
	const headerSize, segmentSize, sectionSize uint32 = 52, 32, 40
	if !bytes.HasPrefix(data, []byte(elf.ELFMAG+"\x01\x01")) || len(data) < int(headerSize) {
		return nil, nil, errDamagedImage
	}
	h := records[elf.Header32](data[:headerSize])[0]
	im := image{
		data:     data,
		segments: records[elf.Prog32](slice(data, h.Phoff, uint32(h.Phnum)*segmentSize)),
		sections: records[elf.Section32](slice(data, h.Shoff, uint32(h.Shnum)*sectionSize)),
	}
	if int(h.Shstrndx) >= len(im.sections) {
		return nil, nil, errDamagedImage
	}
	im.names = slice(data, im.sections[h.Shstrndx].Off, im.sections[h.Shstrndx].Size)
	e, err := im.encoding()
	if err != nil {
		return nil, nil, err
	}
	if code, info = im.text(e), im.programInfo(e); code == nil || info == nil {
		return nil, nil, errDamagedImage
	}
	return code, info, nil
}

// encoding passes over the AMD IL that old drivers put first.
func (im *image) encoding() (encoding, error) {
	const dictionary = 0x70000002
	const tahiti, pitcairn, capeVerde, oland, hainan = 26, 27, 28, 32, 37
	at := slices.IndexFunc(im.segments, func(p elf.Prog32) bool { return p.Type == dictionary })
	if at < 0 {
		return encoding{}, errDamagedImage
	}
	for _, e := range records[encoding](slice(im.data, im.segments[at].Off, im.segments[at].Filesz)) {
		if slices.Contains([]uint32{tahiti, pitcairn, capeVerde, oland, hainan}, e.Machine) {
			return e, nil
		}
	}
	return encoding{}, errors.New("it has no encoding for Southern Islands")
}

func (im *image) text(e encoding) []byte {
	const name = ".text\x00"
	for _, s := range im.sections {
		if e.holds(s.Off) && string(slice(im.names, s.Name, uint32(len(name)))) == name {
			return slice(im.data, s.Off, s.Size)
		}
	}
	return nil
}

func (im *image) programInfo(e encoding) []byte {
	const noteHeaderSize, programInfo = 12, 1
	at := slices.IndexFunc(im.segments, func(p elf.Prog32) bool { return elf.ProgType(p.Type) == elf.PT_NOTE && e.holds(p.Off) })
	if at < 0 {
		return nil
	}
	for notes := slice(im.data, im.segments[at].Off, im.segments[at].Filesz); len(notes) >= noteHeaderSize; {
		note := records[struct{ NameSize, Size, Type uint32 }](notes[:noteHeaderSize])[0]
		start := noteHeaderSize + uint64(note.NameSize)
		contents := slice(notes, start, uint64(note.Size))
		if contents == nil || note.Type == programInfo {
			return contents
		}
		notes = notes[start+uint64(note.Size):]
	}
	return nil
}
