package debug

import (
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
)

func flatten(prefix string, fields []api.BitField) (lines string) {
	for _, f := range fields {
		lines += strings.TrimSpace(prefix+f.Name+" = "+f.Value+" "+f.Meaning) + "\n" + flatten(prefix+f.Name+".", f.Parts)
	}
	return lines
}

func TestQueueShowsEachLayerOfTheLaunch(t *testing.T) {
	u := newUser(t, Options{Compile: noClang})
	u.refused("no program", `"queue":{}`)
	u.do(`"load":{"launch":{"program":"k.s","global":[40],"local":[64],"lds_bytes":300},"files":[{"name":"k.s","text":"s_endpgm"}]}`)
	q := u.do(`"queue":{}`).Queue
	got := flatten("aql ", q.Packet) + flatten("pm4 ", q.Commands) + flatten("", q.Registers)
	for _, want := range []string{
		"aql type = 2 (kernel dispatch)", "aql grid_size_x = 40", "aql workgroup_size_x = 64", "aql group_segment_size = 300",
		"pm4 DISPATCH_DIRECT = c0031502 00000001 00000001 00000001 00000003", "pm4 DISPATCH_DIRECT.PARTIAL_TG_EN = 1",
		"pm4 SET_SH_REG.COMPUTE_NUM_THREAD_X.NUM_THREAD_PARTIAL = 40", "pm4 NOP.LDS_BYTES = 300",
		"COMPUTE_DIM_X = 0x00000001", "COMPUTE_PGM_RSRC1.VGPRS = 63 256 VGPRs", "COMPUTE_PGM_RSRC2.LDS_SIZE = 2 512 bytes",
		"s[0:1] point at byte 0 of the kernel's arguments (64 bytes)",
	} {
		if !strings.Contains(got, want+"\n") {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
