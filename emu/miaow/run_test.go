package miaow_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/launch"
	"github.com/gpuweb/gpuweb/emu/miaow"
)

// mirror has each work-item read what the one 64 places away has put in LDS.
const mirror = `
	s_mov_b32 m0, -1
	v_lshlrev_b32 v1, 2, v0
	v_add_i32 v2, vcc, s0, v0
	ds_write_b32 v1, v2
	s_barrier
	v_xor_b32 v1, 0x100, v1
	ds_read_b32 v3, v1`

func unevenGroups() string {
	return "3;136;\n" + waveLine(0, 0, 2, 64) + waveLine(0, 1, 2, 3) + waveLine(1, 0, 1, 2) + waveLine(7, 1, 2, 3) + waveLine(7, 0, 2, 64)
}

func TestSeveralGroupsAndPartialWavefronts(t *testing.T) {
	files := run(t, folder(t, unevenGroups(), mirror), miaow.Multi2Sim)
	if len(files) != 4+5 {
		t.Errorf("%d files for 5 wavefronts", len(files))
	}
	for tag, last := range map[string]string{
		"0_0": "t2: V3<=(264)(66) t3: V3<=(268)(0) ", "0_1": "t2: V3<=(8)(2) \n", "1_0": "t1: V3<=(260)(0) \n",
		"7_0": "t0: V3<=(256)(71) ", "7_1": "t0: V3<=(0)(7) t1: V3<=(4)(8) t2: V3<=(8)(9) \n",
	} {
		contains(t, string(files["kernel_0/t_trace_0_"+tag]), last)
	}
	contains(t, string(files["t_trace"]), "local_size = 67 (67,1,1)\nglobal_size = 136 (136,1,1)\ngroup_count = 3 (3,1,1)\nwavefront_count = 5\n",
		"wavefront[i0-i63] (gid=0) reached barrier (1 reached, 1 left)\n\n",
		"wavefront[i64-i66] (gid=0) reached barrier (2 reached, 0 left)\nwork-group[i0-i67] completed barrier")

	// The wavefronts' files are the raw trace, split at its tags.
	parts := map[string]string{}
	for _, part := range strings.Split(string(files["t_trace"]), "###")[1:] {
		tag, text, _ := strings.Cut(part, "\n")
		parts["kernel_0/t_trace_"+tag] += text
	}
	for name, want := range parts {
		if got := string(files[name]); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestEachCompatibilitySetting(t *testing.T) {
	const buffer = "s_mov_b32 s4, 16\ns_mov_b32 s6, 100\ns_mov_b32 s7, 0x27000\ns_mov_b32 s8, 8\nv_mov_b32 v1, 4\n"
	const word = " format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] "
	for name, c := range map[string]struct{ source, multi2sim, rtl, none string }{
		"denormals":        {"v_mov_b32 v1, 1\nv_add_f32 v1, v1, v1", "V1<=(2.8026e-45f)", "V1<=(2.8026e-45f)", "V1<=(0f)"},
		"denormals in mad": {"v_mov_b32 v1, 1\nv_mac_f32 v1, 1.0, v1", "V1<=(2.8026e-45f)", "V1<=(2.8026e-45f)", "V1<=(0f)"},
		"mulk overflows":   {"s_mov_b32 s1, 0x40000000\ns_mulk_i32 s1, 4", "S1<=(0) scc<=(1) \n", "S1<=(0) scc<=(1) \n", "S1<=(0) \n"},
		"mulk fits":        {"s_mov_b32 s1, 3\ns_mulk_i32 s1, -4", "S1<=(-12) scc<=(0) \n", "S1<=(-12) scc<=(0) \n", "S1<=(-12) \n"},
		"32-bit addresses": {"s_mov_b32 s3, 5\ns_load_dword s1, s[2:3], 1", "S1<=(4)(117835012,", "S1<=(4)(117835012,", "wild address"},
		"unaligned":        {"s_mov_b32 s2, 1\ns_load_dword s1, s[2:3], 0", "S1<=(1)(67305985,", "S1<=(1)(67305985,", "S1<=(0)(50462976,"},
		"scalar range":     {"s_buffer_load_dword s1, s[4:7], 1", "S1<=(4)(117835012,", "S1<=(4)(117835012,", "S1<=(4)(0,0f)"},
		"M0":               {"v_mov_b32 v1, 9\nds_write_b32 v0, v1\nds_read_b32 v2, v0", "V2<=(0)(9)", "V2<=(0)(9)", "V2<=(0)(0)"},
		"LDS offset":       {"s_mov_b32 m0, -1\nds_read_b32 v2, v0 offset:8", "V2<=(8)(0)", "V2<=(0)(0)", "V2<=(8)(0)"},
		"second byte": {
			"s_mov_b32 m0, -1\nv_mov_b32 v1, 0x180\nds_write_b32 v0, v1\nds_read_b32 v2, v0", "V2<=(0)(384)", "V2<=(0)(896)", "V2<=(0)(384)",
		},
		"typed address": {buffer + "tbuffer_load_format_x v2, v1, s[4:7], s8" + word + "offen offset:32", "V2<=(4)(", "V2<=(60)(", "V2<=(60)("},
		"typed index": {
			buffer + "s_mov_b32 s5, 0x80000\ntbuffer_load_format_x v2, v1, s[4:7], 0" + word + "idxen offset:4", "V2<=(4)(", "V2<=(52)(", "V2<=(52)(",
		},
		"typed format": {
			buffer + "s_mov_b32 s4, 0\ntbuffer_load_format_x v2, v1, s[4:7], 0 format:[BUF_DATA_FORMAT_8,BUF_NUM_FORMAT_UINT] offen",
			"V2<=(4)(117835012,", "V2<=(4)(117835012,", "V2<=(4)(4,",
		},
	} {
		for compat, want := range map[miaow.Compat]string{miaow.Multi2Sim: c.multi2sim, miaow.RTL: c.rtl, miaow.None: c.none} {
			t.Run(name+"/"+string(compat), func(t *testing.T) {
				result, err := must(miaow.Read(folder(t, oneWave(1), c.source)))(t).Run(t.Context(), compat)
				if err != nil {
					contains(t, err.Error(), want)
				} else {
					contains(t, string(result.Files("t")["t_trace"]), want)
				}
			})
		}
	}
}

func TestOnlyMulti2SimIgnoresTheStartPC(t *testing.T) {
	files := folder(t, "1;1;\n0;0;1;1;4;8;0;V0:0=0;S:0=0;4\n", "s_mov_b32 s1, 7")
	for compat, fromZero := range map[miaow.Compat]bool{miaow.Multi2Sim: true, miaow.RTL: false, miaow.None: false} {
		if trace := run(t, files, compat)["t_trace"]; bytes.Contains(trace, []byte("S1<=(7)")) != fromZero {
			t.Errorf("%s:\n%s", compat, trace)
		}
	}
}

func TestEffectsThatTheGoldenTracesLack(t *testing.T) {
	for source, want := range map[string]string{
		"s_mov_b64 vcc, -1":                              "\nS106<=(-1) S107<=(-1) \n",
		"s_and_b64 exec, exec, 2\nv_mov_b32 v1, 5":       "\nS126<=(2) S127<=(0) scc<=(1) \n",
		"s_mov_b64 exec, 2\nv_mov_b32 v1, 5":             "\nt1: V1<=(5) \n",
		"s_mov_b64 exec, 0\nv_mov_b32 v1, 5":             "7E020285\n\n",
		"s_mov_b32 m0, 3":                                "\nS124<=(3) \n",
		"s_nop 0\ns_getpc_b64 s[2:3]":                    "\nS2<=(8) S3<=(0) \n",
		"s_mov_b32 s2, 12\ns_setpc_b64 s[2:3]\n.long -1": "// 0000000C: BF810000",
		"v_cmpx_eq_u32 vcc, 1, v0":                       "\nwf_id0: vcc<=(0) wf_id1: vcc<=(1) \n",
		"v_add_i32_e64 v1, s[2:3], -1, v0":               "\nt0: V1<=(-1) wf_id0: vcc<=(0) t1: V1<=(0) wf_id1: vcc<=(1) \n",
		"v_readlane_b32 s3, v0, 1":                       "\nS3<=(1) \n",
		"v_cvt_f64_i32 v[2:3], v0":                       "t1: V2<=(0) t1: V3<=(1072693248) \n",
		"v_rcp_f32 v1, v0":                               "\nt0: V1<=(inff) ",
		"v_mul_f32 v1, 0xffc00000, v0":                   "t1: V1<=(-nanf) \n",
		"v_cvt_f32_i32 v1, 100000":                       "V1<=(100000f)",
		"v_cvt_f32_i32 v1, -1234567":                     "V1<=(-1.23457e+06f)",
		"ds_add_rtn_u32 v2, v1, v0":                      "GDS?:0 DS[0]<=(1) t1: V2<=(0)(0) \n",
		"s_mov_b32 s7, 0x27000\nv_mov_b32 v2, 8\nbuffer_store_byte v0, v[2:3], s[4:7], 0 addr64 offset:1": "t1: (9)<=V0(1,1.4013e-45f) \n",
	} {
		contains(t, string(run(t, folder(t, oneWave(2), source), miaow.Multi2Sim)["t_trace"]), want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := folder(t, unevenGroups(), mirror)
	want := run(t, clean, miaow.Multi2Sim)
	for name, change := range map[string]func(string) string{
		"CRLF":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"BOM":         func(s string) string { return "\ufeff" + s },
		"UTF-16":      func(s string) string { return "\xff\xfe" + strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
		"lower case":  strings.ToLower,
		"no last end": strings.TrimSpace,
		"blank lines": func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", " \t\n\n") },
		"spaces":      strings.NewReplacer(";", " ;\t", "=", " = ", ",", ", ").Replace,
	} {
		files := launch.Files{}
		for file, text := range clean {
			files[file] = []byte(change(string(text)))
		}
		if !maps.EqualFunc(run(t, files, miaow.Multi2Sim), want, bytes.Equal) {
			t.Errorf("%s changes the result", name)
		}
	}
	if !maps.EqualFunc(run(t, want, miaow.Multi2Sim), want, bytes.Equal) {
		t.Error("kernel_0 alone gives another result")
	}
}

func TestMemoryFilesTakeAddressesAndComments(t *testing.T) {
	files := folder(t, oneWave(1), "")
	files[dataFile] = []byte("@2 // two\nA 0b\n@0\nff\n")
	if got := string(run(t, files, miaow.None)["kernel_0/data_0.mem"]); got != "@00000000\nff\n00\n0a\n0b\n" {
		t.Error(got)
	}
}

func TestMistakesNameTheirLines(t *testing.T) {
	const head = "1;1;\n0;0;1;"
	var crowd strings.Builder
	for i := range 17 {
		crowd.WriteString(waveLine(0, i, 17, 1))
	}
	for _, c := range []struct{ file, text, want string }{
		{configFile, "", ":1: there is no wavefront"},
		{configFile, waveLine(0, 0, 1, 1), ":1: the first line"},
		{configFile, head + "65;4;8;0;S:;0", ":2: the number of lanes must be a decimal number from 1 to 64"},
		{configFile, head + "2;4;8;0;V0:0=1;S:0=1;0", ":2: the wavefront has 2 lanes but 1 V: lists"},
		{configFile, head + "1;4;8;0;V0:256=1;S:0=1;0", ":2: there is no VGPR 256"},
		{configFile, head + "1;4;8;0;V0:0=4294967296;S:0=1;0", `:2: "0=4294967296" is not`},
		{configFile, head + "1;4;8;0;V0:0=1;0", ":2: an S: list"},
		{configFile, head + "1;4;8;0;V0:0=1;S:0=1", ":2: the start PC is missing"},
		{configFile, head + "1;4;8;65537;V0:0=1;S:0=1;0", ":2: the size of LDS"},
		{configFile, oneWave(1) + waveLine(0, 0, 1, 1), ":3: wavefront 0 of group 0 is on line 2"},
		{configFile, "1;17;\n" + crowd.String(), ":18: group 0 is past the limit of 16"},
		{codeFile, "@0\n", ":1: there is no code"},
		{codeFile, "@0\nBF810000\n", `:2: "BF810000" is neither`},
		{dataFile, "00\n@FFFFFFFFF\n00\n", ":2: the address is past the limit"},
	} {
		files := folder(t, oneWave(1), "")
		files[c.file] = []byte(c.text)
		_, err := miaow.Read(files)
		contains(t, fmt.Sprint(err), c.file+c.want)
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for source, want := range map[string]string{
		"s_nop 0\n.long 0xffffffff": "pc 0x4, wavefront 0 of group 0: unknown opcode",
		"s_branch 20":               "pc 0x54, wavefront 0 of group 0: no instruction starts there",
		"v_lshlrev_b32 v1, 20, v0\ntbuffer_load_format_x v2, v1, s[4:7], 0 offen": "lane 1: wild address: a 4-byte load at 0x100000",
	} {
		_, err := must(miaow.Read(folder(t, oneWave(2), source)))(t).Run(t.Context(), miaow.Multi2Sim)
		if contains(t, fmt.Sprint(err), want); !errors.Is(err, miaow.ErrStopped) {
			t.Errorf("%v is not ErrStopped", err)
		}
	}
}

func TestWarningsAboutRegisterLists(t *testing.T) {
	var pairs string
	for i := range 21 {
		pairs += fmt.Sprintf("%d=1,", i)
	}
	test := must(miaow.Read(folder(t, "1;2;\n0;16;2;2;4;8;0;V0:0=1;V1:1=1;V2:0=1;S:"+pairs+";0\n", "")))(t)
	contains(t, strings.Join(test.Warnings(), "\n"), "21 registers, over the testbench's limit of 20", "17 wavefronts, over",
		"other registers in some lanes", "more V: lists than lanes", "miscounts")
}

func TestReportCountsByClass(t *testing.T) {
	test := must(miaow.Read(folder(t, unevenGroups(), mirror+"\ns_branch 0\ns_load_dword s1, s[2:3], 0\ntbuffer_load_format_x v2, off, s[4:7], 0")))(t)
	var report strings.Builder
	if err := must(test.Run(t.Context(), miaow.Multi2Sim))(t).WriteReport(&report, "t"); err != nil {
		t.Fatal(err)
	}
	contains(t, report.String(), "[ NDRange[0] ]\n\nName = t\n", "WorkGroupCount = 3\n", "WaveFrontCount = 5\n", "WorkItemCount = 136\n",
		"Instructions = 55\nScalarALUInstructions = 15\nScalarMemInstructions = 5\nBranchInstructions = 5\n"+
			"VectorALUInstructions = 15\nLDSInstructions = 10\nVectorMemInstructions = 5\n",
		"[ NDRange[0].Wavefront[2] ]\n\nName = wavefront[i67-i68]\nWorkGroup = 1\nWorkItemFirst = 67\nWorkItemLast = 68\nWorkItemCount = 2\n\nInstructions = 11\n")
}

// Whatever can be read is written so that it reads back the same, and can be compared with a trace.
func FuzzRead(f *testing.F) {
	seed := folder(f, oneWave(2)+waveLine(1, 0, 1, 1), mirror)
	f.Add(seed[configFile], seed[codeFile], []byte("@4 1 // one\n"), []byte(" // 00000000: BEFC03C1\nS124<=(-1) \n"))
	f.Add(seed[configFile], seed[codeFile], []byte{}, []byte("###0_1_0\n // 0: 0\nt3: V1<=(0) GDS?:0\nPrintAndDelete: x"))
	f.Fuzz(func(t *testing.T, config, code, data, trace []byte) {
		files := launch.Files{configFile: config, codeFile: code, dataFile: data, "tracemon_0_0_0.out": trace}
		test, err := miaow.Read(files)
		if err != nil {
			return
		}
		ctx := &patience{t.Context(), 8}
		_, _ = test.Compare(ctx, miaow.RTL, files, []string{"tracemon_0_0_0.out"}) // any error will do
		if result, err := test.Run(ctx, miaow.Multi2Sim); err == nil {
			if written := result.Files("t"); !maps.EqualFunc(run(t, written, miaow.Multi2Sim), written, bytes.Equal) {
				t.Error("what was written gives another result")
			}
		}
	})
}

// patience is a context that ends once it has been asked so many times.
type patience struct {
	context.Context
	left int
}

func (p *patience) Err() error {
	if p.left--; p.left < 0 {
		return context.Canceled
	}
	return nil
}
