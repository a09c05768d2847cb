package testbench

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
)

// Traces holds what the RTL, or anything else, says that some of a test's wavefronts did.
type Traces struct {
	waves map[id]*foreignTrace
	// fromRTL is set by a file that the RTL's trace monitor has named, or that has no disassembly, which Multi2Sim always writes.
	fromRTL bool
}

type foreignTrace struct {
	file    string
	records []record
	endLine int
}

// record is an instruction's two lines, or a complaint of the RTL's trace monitor.
type record struct {
	encoding, effects string
	line, effectLine  int
}

var (
	nameTag    = regexp.MustCompile(`_(\d{1,9})_(\d{1,9})_(\d{1,9})(?:\.\w+)*$`)
	lineTag    = regexp.MustCompile(`^###(\d{1,9})_(\d{1,9})_(\d{1,9})$`)
	lanePrefix = regexp.MustCompile(`^(?:t|wf_id)(\d{1,2}):`)
)

// FindTraces lists the files that the RTL's trace monitor has left in a test's folder.
func FindTraces(files fs.FS) (names []string) {
	for _, pattern := range []string{kernelFolder + "/tracemon_0_*.out", "tracemon_0_*.out"} {
		if names, _ = fs.Glob(files, pattern); names != nil { // the patterns are well-formed
			break
		}
	}
	return names
}

// ReadTraces reads traces of the test. A file's name says whose it is, as in tracemon_0_G_W.out, unless
// it has a raw trace's tags or the test has only one wavefront.
func (t *Test) ReadTraces(files fs.FS, names []string) (*Traces, error) {
	p := &traceParser{Traces: Traces{waves: map[id]*foreignTrace{}}, test: t, known: map[id]bool{}}
	for _, w := range t.waves {
		p.known[w.id] = true
	}
	for _, name := range names {
		text, err := ReadText(files, name)
		if err != nil {
			return nil, err
		}
		if err := p.parse(name, text); err != nil {
			return nil, &Error{name, max(p.line, 1), err.Error()}
		}
	}
	return &p.Traces, nil
}

type traceParser struct {
	Traces
	test  *Test
	known map[id]bool

	file    string
	line    int
	current *foreignTrace
}

func (p *traceParser) parse(name, text string) (err error) {
	p.file, p.line, p.current = name, 0, nil
	p.fromRTL = p.fromRTL || strings.HasPrefix(path.Base(name), "tracemon_")
	for line := range strings.Lines(text) {
		p.line++
		if err := p.add(strings.TrimSpace(line)); err != nil {
			return err
		}
	}
	switch {
	case p.current != nil:
		return nil
	case strings.TrimSpace(text) == "": // the RTL hung before its first instruction
		return p.chooseByName()
	}
	return fmt.Errorf("this is no trace: it has no line such as %q", "// 00000000: BF810000")
}

func (p *traceParser) add(line string) error {
	if strings.HasPrefix(line, "###") {
		if tag := lineTag.FindStringSubmatch(line); tag != nil {
			return p.choose(tag)
		}
	}
	disassembly, encoding, isInstruction := strings.Cut(line, "//")
	// A .gold file is a golden trace, whatever has been stripped from it.
	p.fromRTL = p.fromRTL || isInstruction && disassembly == "" && path.Ext(p.file) != ".gold"
	isComplaint := strings.HasPrefix(line, "PrintAndDelete")
	if !isInstruction && !isComplaint && !strings.Contains(line, "<=") {
		return nil
	}
	if p.current == nil {
		if err := p.chooseByName(); err != nil {
			return err
		}
	}
	trace := p.current
	switch trace.endLine = p.line; {
	case isInstruction:
		trace.records = append(trace.records, record{encoding: strings.ToUpper(strings.Join(strings.Fields(encoding), " ")), line: p.line})
	case isComplaint || len(trace.records) == 0 || trace.records[len(trace.records)-1].effects != "":
		trace.records = append(trace.records, record{encoding: line, line: p.line}) // it matches no instruction
	default:
		last := &trace.records[len(trace.records)-1]
		last.effects, last.effectLine = line, p.line
	}
	return nil
}

func (p *traceParser) chooseByName() error {
	if tag := nameTag.FindStringSubmatch(path.Base(p.file)); tag != nil {
		return p.choose(tag)
	}
	if len(p.test.waves) > 1 {
		return fmt.Errorf("the test has %d wavefronts, and the file's name does not say whose trace it is; name it tracemon_0_GROUP_WAVEFRONT.out", len(p.test.waves))
	}
	return p.begin(p.test.waves[0].id)
}

func (p *traceParser) choose(tag []string) error {
	var numbers [3]int
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(tag[i+1]) // the patterns admit only what fits
	}
	if numbers[0] != 0 {
		return fmt.Errorf("this is a trace of launch %d, and the test is launch 0", numbers[0])
	}
	return p.begin(id{numbers[1], numbers[2]})
}

func (p *traceParser) begin(wave id) error {
	if !p.known[wave] {
		return fmt.Errorf("the test has no wavefront %d in group %d", wave.index, wave.group)
	}
	if p.waves[wave] == nil {
		p.waves[wave] = &foreignTrace{file: p.file, endLine: 1}
	}
	if p.current = p.waves[wave]; p.current.file != p.file {
		return fmt.Errorf("wavefront %d of group %d has a trace already, in %s", wave.index, wave.group, p.current.file)
	}
	return nil
}

// splitEffects cuts an effect line after each word that assigns something.
func splitEffects(line string) (effects []effect) {
	var words []string
	flush := func() {
		e := effect{strings.Join(words, " "), engine.NoLane}
		if prefix := lanePrefix.FindStringSubmatch(e.text); prefix != nil {
			e.lane, _ = strconv.Atoi(prefix[1])
		}
		effects, words = append(effects, e), nil
	}
	for word := range strings.FieldsSeq(line) {
		if words = append(words, word); strings.Contains(word, "<=") {
			flush()
		}
	}
	if words != nil {
		flush()
	}
	return effects
}
