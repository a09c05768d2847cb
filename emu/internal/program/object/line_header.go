package object

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	maxLineTableFiles = 1 << 16
	// maxLineTableUses is how many times over the units may read the line tables, which they can share.
	maxLineTableUses = 16
)

// lineTables looks at a table before debug/dwarf does, which allocates whatever the counts in a DWARF 5 header say.
type lineTables struct {
	section []byte
	read    uint64
}

func (t *lineTables) check(offset int64) error {
	if offset < 0 || offset > int64(len(t.section)) {
		return nil // debug/dwarf says so.
	}
	h := headerReader{Reader: bufio.NewReader(bytes.NewReader(t.section[offset:])), offsetSize: 4}
	length := h.fixed(4)
	if length == 0xffffffff {
		length, h.offsetSize = h.fixed(8), 8
	}
	size := uint64(len(t.section))
	if t.read += min(length, size); t.read > maxLineTableUses*size {
		return errors.New("too many units share a line table")
	}
	if h.fixed(2) != 5 {
		return nil
	}
	h.skip(2 + h.offsetSize + 5) // from the address size to the line range
	h.skip(max(int(h.fixed(1))-1, 0))
	for forms, folders := h.list(); folders > 0 && h.err == nil; folders-- {
		for _, form := range forms {
			h.skipString(form)
		}
	}
	h.list()
	return h.err
}

// headerReader gives zeros after its first error.
type headerReader struct {
	*bufio.Reader
	offsetSize int
	err        error
}

func (h *headerReader) fixed(size int) uint64 {
	var value [8]byte
	for i := 0; i < size && h.err == nil; i++ {
		value[i], h.err = h.ReadByte()
	}
	return binary.LittleEndian.Uint64(value[:])
}

func (h *headerReader) uleb() (value uint64) {
	if h.err == nil {
		value, h.err = binary.ReadUvarint(h)
	}
	return value
}

func (h *headerReader) skip(size int) {
	if h.err == nil {
		_, h.err = h.Discard(size)
	}
}

// list reads the start of the list of folders or of files: the forms of an entry's fields, and the number of entries.
func (h *headerReader) list() (forms []uint64, count uint64) {
	for range h.fixed(1) {
		h.uleb()
		forms = append(forms, h.uleb())
	}
	if count = h.uleb(); count > maxLineTableFiles {
		h.err = fmt.Errorf("a line table names more than the limit of %d files", maxLineTableFiles)
	}
	return forms, count
}

func (h *headerReader) skipString(form uint64) {
	const formString, formStrp, formLineStrp = 0x08, 0x0e, 0x1f
	switch form {
	case formString:
		for h.fixed(1) != 0 {
			continue
		}
	case formStrp, formLineStrp:
		h.skip(h.offsetSize)
	default:
		h.err = fmt.Errorf("a line table's folder has the form %#x, which is not a string", form)
	}
}
