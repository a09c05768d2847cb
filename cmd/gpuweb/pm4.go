package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gpuweb/gpuweb/emu/pm4"
)

type pm4Cmd struct {
	File string `arg:"" help:"A stream, as binary dwords or hex text, or a launch file (.toml or example:NAME)."`
	DMA  bool   `name:"dma" help:"The stream is for the DMA engine, not the command processor."`
	Raw  bool   `help:"Take the file as binary dwords, whatever it looks like."`
	Hex  bool   `help:"Print only the dwords, a packet a line, as this command reads them."`
}

func (pm4Cmd) Help() string {
	return `What is later than Southern Islands is marked "not on SI".

Examples:

  gpuweb pm4 example:saxpy
  gpuweb pm4 saxpy.toml --hex > saxpy.hex
  gpuweb pm4 copy.bin --dma`
}

func (c pm4Cmd) Run(ctx context.Context) error {
	stream, err := c.read(ctx)
	if err != nil {
		return err
	}
	engine := pm4.CP
	if c.DMA {
		engine = pm4.DMA
	}
	packets, malformed := engine.Decode(stream)
	if err := c.print(packets); err != nil || malformed == nil {
		return err
	}
	return fmt.Errorf("%s: %w", c.File, malformed)
}

func (c pm4Cmd) read(ctx context.Context) ([]uint32, error) {
	if !c.Raw && (strings.HasPrefix(c.File, examplePrefix) || strings.EqualFold(filepath.Ext(c.File), ".toml")) {
		if c.DMA {
			return nil, errors.New("a launch's stream is for the command processor; leave out --dma")
		}
		job, err := (&runCmd{Launch: c.File}).load(ctx)
		if err != nil {
			return nil, err
		}
		return job.Stream(), nil
	}
	data, err := readFile(c.File)
	if err != nil {
		return nil, err
	}
	parse := pm4.Parse
	if c.Raw {
		parse = pm4.ParseRaw
	}
	stream, err := parse(data)
	if err == nil && len(stream) == 0 {
		err = errors.New("it holds no packet")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return stream, nil
}

func (c pm4Cmd) print(packets []pm4.Decoded) error {
	if !c.Hex {
		return pm4.Print(os.Stdout, packets)
	}
	for _, p := range packets {
		if _, err := fmt.Printf("%s # %s\n", strings.Trim(fmt.Sprintf("%08x", p.Words), "[]"), p.Name()); err != nil {
			return err
		}
	}
	return nil
}
