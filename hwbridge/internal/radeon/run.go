package radeon

import (
	"context"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/pm4"
	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
	"github.com/gpuweb/gpuweb/hwbridge/internal/radeon/drm"
)

// run copies a job to the card, runs it, and copies back what may have changed.
// It returns the kernel's time by the card's clock.
func (c *card) run(ctx context.Context, job *emu.Job) (time.Duration, error) {
	segments, stream, err := forCard(job, c.shape)
	if err != nil {
		return 0, err
	}
	memory, r := spans(segments), runner{card: c}
	if err := r.prepare(); err != nil {
		return 0, err
	}
	placed := make([]*buffer, len(memory))
	for i, s := range memory {
		if placed[i], err = c.allocate(s.extent, c.domainOf(s)); err != nil {
			return 0, err
		}
	}
	for i, s := range memory {
		if err := r.upload(ctx, s, placed[i]); err != nil {
			return 0, fmt.Errorf("copying %s to the card: %w", s.name, err)
		}
	}
	elapsed, err := r.launch(ctx, stream)
	if err != nil {
		return 0, err
	}
	for i, s := range memory {
		if err := r.download(ctx, s, placed[i]); err != nil {
			return 0, fmt.Errorf("copying %s from the card: %w", s.name, err)
		}
	}
	return elapsed, r.checkReset()
}

// domainOf leaves code and arguments with the host, as the card caches them. Only DMA reaches VRAM.
func (c *card) domainOf(s span) uint32 {
	if s.writable && c.dma {
		return drm.DomainVRAM
	}
	return drm.DomainGTT
}

// runner is a card with the buffers that any run needs.
type runner struct {
	*card
	stamps, staging *buffer
}

func (r *runner) prepare() (err error) {
	if err := r.driver.begin(); err != nil {
		return fmt.Errorf("starting work on the card: %w", err)
	}
	if r.commands, err = r.allocate(extent{"the command buffer", commandsAddress, commandsBytes, false}, drm.DomainGTT); err != nil {
		return err
	}
	if r.stamps, err = r.allocate(extent{"the timer", stampsAddress, alignment, true}, drm.DomainGTT); err != nil {
		return err
	}
	r.staging, err = r.allocate(extent{"the staging buffer", stagingAddress, stagingBytes, true}, drm.DomainGTT)
	return err
}

func (r *runner) launch(ctx context.Context, stream []uint32) (time.Duration, error) {
	clear(r.stamps.host)
	if err := r.submit(ctx, pm4.CP, stream); err != nil {
		return 0, err
	}
	if err := r.checkReset(); err != nil {
		return 0, err
	}
	start, end := binary.LittleEndian.Uint64(r.stamps.host), binary.LittleEndian.Uint64(r.stamps.host[8:])
	if end == 0 || end < start {
		return 0, fmt.Errorf("%w: the card did not reach the end of the stream; dmesg may tell why", backend.ErrFailed)
	}
	return time.Duration(float64(end-start) / float64(r.clockKHz) * float64(time.Millisecond)), nil
}

// checkReset asks, because a driver that resets the card marks all its work as done.
func (r *runner) checkReset() error {
	reset, err := r.driver.wasReset()
	if err == nil && reset {
		return errReset
	}
	return err
}

func (r *runner) upload(ctx context.Context, s span, b *buffer) error {
	if b.host != nil {
		s.gather(b.host, s.address)
		return nil
	}
	for at := s.address; at < s.end(); at += stagingBytes {
		window := r.staging.host[:min(s.end()-at, stagingBytes)]
		s.gather(window, at)
		if err := r.copy(ctx, at, stagingAddress, len(window)); err != nil {
			return err
		}
	}
	return nil
}

func (r *runner) download(ctx context.Context, s span, b *buffer) error {
	if b.host != nil {
		s.scatter(b.host, s.address)
		return nil
	}
	for at := s.address; at < s.end(); at += stagingBytes {
		window := r.staging.host[:min(s.end()-at, stagingBytes)]
		if err := r.copy(ctx, stagingAddress, at, len(window)); err != nil {
			return err
		}
		s.scatter(window, at)
	}
	return nil
}

func (r *runner) copy(ctx context.Context, dst, src uint64, size int) error {
	stream, err := pm4.DMA.Encode(pm4.Copy(dst, src, uint64(size))...)
	if err != nil {
		return err
	}
	return r.submit(ctx, pm4.DMA, pm4.DMA.Pad(stream))
}
