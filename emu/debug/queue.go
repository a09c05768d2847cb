package debug

import (
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/hsa"
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/pm4"
)

// queue decodes the packets from which the launch's configuration came.
func (t *target) queue() (*api.Queue, error) {
	if t.source.test != nil { // a testbench loads the registers itself, with no packets
		return &api.Queue{}, nil
	}
	processor, err := cp.FirstLaunch(t.launch.Memory, t.launch.Stream)
	if err != nil {
		return nil, err
	}
	packets, err := pm4.CP.Decode(t.launch.Stream)
	if err != nil {
		return nil, err
	}
	// Not hsa.Decode: a launch file may have a grid smaller than its group, which AQL forbids.
	packet := bitfield.Unpack(hsa.KernelDispatch{}, bitfield.Dwords(t.launch.Setup.AQL))
	meanings := t.meanings(packet)
	q := &api.Queue{Packet: meanings.fields(packet.Fields())}
	for _, p := range packets {
		command := api.BitField{Name: p.Name(), Value: strings.Trim(fmt.Sprintf("%08x", p.Words), "[]"), Parts: meanings.fields(p.Fields())}
		for _, w := range p.Writes() {
			command.Parts = append(command.Parts, meanings.register(w))
		}
		q.Commands = append(q.Commands, command)
	}
	for _, w := range processor.Registers() {
		q.Registers = append(q.Registers, meanings.register(w))
	}
	return q, nil
}

// meanings says, by name, what the values that are hard to read amount to.
type meanings map[string]string

func (t *target) meanings(packet hsa.KernelDispatch) meanings {
	c, memory := &t.launch.Config, t.launch.Memory
	m := meanings{
		"kernel_object": memory.Describe(packet.KernelObject), "kernarg_address": memory.Describe(packet.Kernarg),
		pm4.PgmLo.String(): memory.Describe(c.Entry &^ 0xff),
		"VGPRS":            fmt.Sprint(c.VGPRs, " VGPRs"), "SGPRS": fmt.Sprint(c.SGPRs, " SGPRs"),
		"LDS_SIZE": fmt.Sprint((c.LDSBytes+0xff)&^0xff, " bytes"),
	}
	for i := range c.UserData {
		meaning := fmt.Sprint("s", i)
		if i+1 < len(c.UserData) {
			// A descriptor keeps other fields above an address's 48 bits.
			if address := uint64(c.UserData[i]) | uint64(c.UserData[i+1]&0xffff)<<32; memory.Find(address) != nil {
				meaning = fmt.Sprintf("s[%d:%d] point at %s", i, i+1, memory.Describe(address))
			}
		}
		m[(pm4.UserData0 + 4*pm4.Register(i)).String()] = meaning
	}
	return m
}

func (m meanings) field(f pm4.Field) api.BitField {
	return api.BitField{Name: f.Name, Bits: f.Bits, Value: f.Text, Meaning: m[f.Name], Help: f.Help, Since: f.Since}
}

// fields leaves out those of later chips, unless they are set.
func (m meanings) fields(all []pm4.Field) (shown []api.BitField) {
	for _, f := range all {
		if f.Since == "" || f.Value != 0 {
			shown = append(shown, m.field(f))
		}
	}
	return shown
}

func (m meanings) register(w pm4.Write) api.BitField {
	whole, parts := w.Describe()
	register := m.field(whole)
	register.Bits, register.Parts = "", m.fields(parts)
	return register
}
