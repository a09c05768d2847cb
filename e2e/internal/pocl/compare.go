package pocl

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
)

// Compare checks the buffers that "gpuweb run --save" wrote to folder against PoCL's.
//
// Integers and halves must be equal. An f32 or f64 may differ by tolerance times the largest magnitude
// in its buffer: PoCL fuses multiplies and adds where SI rounds twice, and in a sum whose terms
// cancel, the error follows the size of the terms and not that of the result.
func (r *Result) Compare(folder string, tolerance float64) error {
	if len(r.Buffers) == 0 {
		return errors.New("there are no buffers to compare")
	}
	var errs []error
	for name, want := range r.Buffers {
		file, err := os.ReadFile(filepath.Join(folder, name+".npy"))
		if err == nil {
			header, got, _ := bytes.Cut(file, []byte("\n")) // the header is one line
			err = compareBuffer(header, got, want, tolerance)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("buffer %s: %w", name, err))
		}
	}
	return errors.Join(errs...)
}

func compareBuffer(header, got, want []byte, tolerance float64) error {
	switch {
	case bytes.Equal(got, want):
		return nil
	case len(got) != len(want):
		return fmt.Errorf("it has %d bytes, and PoCL's has %d", len(got), len(want))
	case bytes.Contains(header, []byte("'<f4'")):
		return compareFloats[float32](got, want, tolerance)
	case bytes.Contains(header, []byte("'<f8'")):
		return compareFloats[float64](got, want, tolerance)
	}
	at := 0
	for got[at] == want[at] {
		at++
	}
	at &^= 3
	end := min(at+8, len(got))
	return fmt.Errorf("the bytes from %d are % x, and PoCL's are % x", at, got[at:end], want[at:end])
}

func compareFloats[F float32 | float64](gotBytes, wantBytes []byte, tolerance float64) error {
	count := len(gotBytes) / binary.Size(F(0))
	got, want := make([]F, count), make([]F, count)
	_, gotErr := binary.Decode(gotBytes, binary.LittleEndian, got)
	_, wantErr := binary.Decode(wantBytes, binary.LittleEndian, want)
	if err := errors.Join(gotErr, wantErr); err != nil {
		return err
	}
	var scale float64
	for _, x := range want {
		if size := math.Abs(float64(x)); size > scale && !math.IsInf(size, 0) {
			scale = size
		}
	}
	for i := range got {
		x, y := float64(got[i]), float64(want[i])
		same := x == y || math.IsNaN(x) && math.IsNaN(y) || math.Abs(x-y) <= tolerance*scale
		if !same {
			return fmt.Errorf("element %d is %v, and PoCL's is %v", i, got[i], want[i])
		}
	}
	return nil
}
