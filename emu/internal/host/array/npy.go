package array

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The npyio module is not used because it has no halves, ignores Fortran order beyond two axes,
// and panics or allocates gigabytes on a damaged header.

const (
	npyMagic       = "\x93NUMPY"
	npyMaxHeader   = 1 << 16
	npyMaxElements = 1 << 48
)

// NPY is the header of a NumPy file.
type NPY struct {
	Type  Type
	Count uint64

	shape     []uint64
	bigEndian bool
	fortran   bool
}

// ReadNPY reads the header of a NumPy file, and leaves r at the first element.
func ReadNPY(r io.Reader) (*NPY, error) {
	text, err := readNPYHeader(r)
	if err != nil {
		return nil, err
	}
	entry := func(key, value string) []string {
		return regexp.MustCompile(`['"]` + key + `['"]\s*:\s*` + value).FindStringSubmatch(text)
	}
	order, shape := entry("fortran_order", `(True|False)`), entry("shape", `\(([^)]*)\)`)
	if order == nil || shape == nil {
		return nil, errors.New("its .npy header is damaged")
	}
	descr := entry("descr", `['"]([<>|=]?)([ui][1248]|f[248]|b1)['"]`)
	if descr == nil {
		return nil, errors.New("its dtype is not a boolean, an integer, or a float of up to 64 bits; convert it with astype or view")
	}
	name := strings.Replace(descr[2][:1], "b", "u", 1) + strconv.Itoa(8*int(descr[2][1]-'0'))
	header := &NPY{Type: Type(name), Count: 1, bigEndian: descr[1] == ">", fortran: order[1] == "True"}
	for field := range strings.FieldsSeq(strings.ReplaceAll(shape[1], ",", " ")) {
		size, err := strconv.ParseUint(strings.TrimSuffix(field, "L"), 10, 64)
		if err != nil || size > 0 && header.Count > npyMaxElements/size {
			return nil, fmt.Errorf("its shape (%.80s) is not usable", shape[1])
		}
		if size != 1 {
			header.shape = append(header.shape, size)
		}
		header.Count *= size
	}
	return header, nil
}

func readNPYHeader(r io.Reader) (string, error) {
	var start [12]byte
	if _, err := io.ReadFull(r, start[:8]); err != nil || string(start[:6]) != npyMagic {
		return "", errors.New("it is not a NumPy file; name it .bin if it holds raw bytes")
	}
	length := start[8:12]
	switch version := start[6]; version {
	case 1:
		length = length[:2]
	case 2, 3:
	default:
		return "", fmt.Errorf("its .npy version is %d, and only 1 to 3 are known", version)
	}
	if _, err := io.ReadFull(r, length); err != nil {
		return "", cutShort(err)
	}
	size := binary.LittleEndian.Uint32(start[8:])
	if size > npyMaxHeader {
		return "", fmt.Errorf("its .npy header of %d bytes is too long", size)
	}
	text := make([]byte, size)
	_, err := io.ReadFull(r, text)
	return string(text), cutShort(err)
}

// CheckShape fails unless the array has that shape, or one with neighbouring axes joined: (480, 640, 4) may be
// (480, 2560), or flat. Axes of size 1 do not count. The numbers of elements must be equal.
func (h *NPY) CheckShape(want []int) error {
	ends, elements := map[uint64]bool{}, uint64(1)
	for _, size := range want {
		elements *= uint64(size)
		ends[elements] = true
	}
	elements = 1
	for _, size := range h.shape {
		if elements *= size; !ends[elements] {
			return fmt.Errorf("its shape is (%s), and the image's is (%s), with rows before columns and channels last; "+
				"transpose or reshape it, or change the image's size, which starts with the width", joinAxes(h.shape), joinAxes(want))
		}
	}
	return nil
}

func joinAxes[T int | uint64](shape []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(shape), "[]"), " ", ", ")
}

// Read reads the elements into data, as type t and in C order. data holds Count of them.
func (h *NPY) Read(r io.Reader, t Type, data []byte) error {
	if t == h.Type && !h.bigEndian && (!h.fortran || len(h.shape) < 2) {
		_, err := io.ReadFull(r, data)
		return cutShort(err)
	}
	buffered, element := bufio.NewReaderSize(r, 1<<16), make([]byte, h.Type.Size())
	for i := range h.Count {
		_, err := io.ReadFull(buffered, element)
		if err != nil {
			return cutShort(err)
		}
		if h.bigEndian {
			slices.Reverse(element)
		}
		bits, place := h.Type.Load(element, 0), h.place(i)
		if t != h.Type {
			if bits, err = t.convert(h.Type, bits); err != nil {
				return fmt.Errorf("element %d: %w", place, err)
			}
		}
		t.Store(data, int(place), bits)
	}
	return nil
}

// place gives the position in C order of the file's element i.
func (h *NPY) place(i uint64) uint64 {
	if !h.fortran {
		return i
	}
	var place uint64
	for _, size := range h.shape {
		place, i = place*size+i%size, i/size
	}
	return place
}

func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is cut short")
	}
	return err
}

// WriteNPY writes data as a NumPy file. With no shape, the array has one axis.
func (t Type) WriteNPY(w io.Writer, data []byte, shape ...int) error {
	axes := joinAxes(shape)
	if len(shape) < 2 {
		axes = strconv.Itoa(len(data)/t.Size()) + ","
	}
	order := '<'
	if t.Size() == 1 {
		order = '|'
	}
	text := fmt.Sprintf("{'descr': '%c%c%d', 'fortran_order': False, 'shape': (%s), }", order, t[0], t.Size(), axes)
	const prefix, alignment = 10, 64
	text += strings.Repeat(" ", alignment-1-(prefix+len(text))%alignment) + "\n"
	header := binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(text)))
	if _, err := w.Write(append(header, text...)); err != nil {
		return err
	}
	_, err := w.Write(data)
	return err
}
