package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
)

// PNG is the header of a PNG file.
type PNG struct {
	Width, Height int
	// Wide is set if a channel has 16 bits.
	Wide       bool
	interlaced bool
}

// ReadPNGHeader reads no more of a file than its header and palette.
func ReadPNGHeader(file io.Reader) (PNG, error) {
	const depthAt, interlaceAt = 24, 28
	var start bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(file, &start))
	if err != nil {
		return PNG{}, err
	}
	return PNG{config.Width, config.Height, start.Bytes()[depthAt] == 16, start.Bytes()[interlaceAt] != 0}, nil
}

// DecodingBytes bounds the memory that ReadPNG takes for a moment: the whole picture in four channels, and for an
// interlaced one its passes too. The header must have fitted an image that has a layout.
func (h PNG) DecodingBytes() uint64 {
	size := 4 * uint64(h.Width) * uint64(h.Height)
	if h.Wide {
		size *= 2
	}
	if h.interlaced {
		size *= 2
	}
	return size
}

// Widen makes the format unorm16, which holds all of any PNG file.
func (p *Picture) Widen() { p.Channel, p.Element = abi.UnormInt16, array.U16 }

// FitPNG takes the size of a PNG file if p has none, and otherwise checks that they agree.
// The slices or layers of an image lie one below the other in the file.
func (p *Picture) FitPNG(config PNG) error {
	switch {
	case p.white() == 0:
		return errors.New("a PNG file suits only the formats unorm8, unorm16, u8, u16, f16 and f32; use a .npy file")
	case p.Width == 0:
		p.Type, p.Width, p.Height = abi.Image2D, uint32(config.Width), uint32(config.Height)
	case int(p.Width) != config.Width || p.rows() != uint64(config.Height):
		return fmt.Errorf("it has %d x %d pixels, but the image's size needs %d x %d", config.Width, config.Height, p.Width, p.rows())
	}
	return nil
}

// white is the element that stands for full intensity, or 0 if the format has no PNG form.
func (p *Picture) white() float64 {
	switch p.Element {
	case array.U8:
		return math.MaxUint8
	case array.U16:
		return math.MaxUint16
	case array.F16, array.F32:
		return 1
	}
	return 0
}

// ReadPNG decodes a file that FitPNG accepted into packed texels. Alpha is not premultiplied.
func (p *Picture) ReadPNG(file io.Reader, packed []byte) error {
	decoded, err := png.Decode(file)
	if err != nil {
		return err
	}
	if decoded.Bounds() != image.Rect(0, 0, int(p.Width), int(p.rows())) {
		return errors.New("it changed while it was being read")
	}
	i, white := 0, p.white()
	for y := range int(p.rows()) {
		for x := range int(p.Width) {
			c := straight(decoded.At(x, y))
			grey := color.Gray16Model.Convert(color.RGBA64{R: c.R, G: c.G, B: c.B, A: math.MaxUint16}).(color.Gray16).Y
			levels := [...]uint16{c.R, c.G, c.B, c.A, grey, grey}
			for _, channel := range p.channels {
				level := levels[strings.IndexRune("rgbali", channel)]
				p.Element.Store(packed, i, p.Element.Nearest(float64(level)/math.MaxUint16*white))
				i++
			}
		}
	}
	return nil
}

// straight avoids the premultiplied form, which loses the colour of transparent pixels.
func straight(c color.Color) color.NRGBA64 {
	if c, ok := c.(color.NRGBA); ok {
		const widen = 0x101
		return color.NRGBA64{R: uint16(c.R) * widen, G: uint16(c.G) * widen, B: uint16(c.B) * widen, A: uint16(c.A) * widen}
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}

// HasPNG reports whether WritePNG can show the format.
func (p *Picture) HasPNG() bool { return p.white() != 0 }

// WritePNG encodes the packed texels of a format that HasPNG, with 8 bits a channel if it has 8,
// and otherwise 16. Floats are clamped to 0..1, and a lone colour channel is grey.
func (p *Picture) WritePNG(w io.Writer, packed []byte) error {
	bounds := image.Rect(0, 0, int(p.Width), int(p.rows()))
	var encoded image.Image
	var pixels []byte
	if p.Element == array.U8 {
		narrow := image.NewNRGBA(bounds)
		encoded, pixels = narrow, narrow.Pix[:0]
	} else {
		wide := image.NewNRGBA64(bounds)
		encoded, pixels = wide, wide.Pix[:0]
	}
	for texel := range bounds.Dx() * bounds.Dy() {
		for _, level := range p.levels(packed, texel) {
			pixels = append(pixels, byte(level>>8))
			if p.Element != array.U8 {
				pixels = append(pixels, byte(level))
			}
		}
	}
	return png.Encode(w, encoded)
}

// levels is a texel as 16-bit red, green, blue and alpha.
func (p *Picture) levels(packed []byte, texel int) [4]uint16 {
	levels := [4]uint16{3: math.MaxUint16}
	for i, channel := range p.channels {
		x := p.Element.Float(p.Element.Load(packed, texel*len(p.channels)+i)) / p.white()
		var level uint16
		if x > 0 { // and so not NaN
			level = uint16(math.Round(min(x, 1) * math.MaxUint16))
		}
		if channel == 'l' || channel == 'i' || channel == 'r' && !strings.Contains(p.channels, "g") {
			levels[0], levels[1], levels[2] = level, level, level
		} else {
			levels[strings.IndexRune("rgba", channel)] = level
		}
	}
	return levels
}
