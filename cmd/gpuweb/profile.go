package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/gpuweb/gpuweb/emu"
)

// writeProfile lists the instructions that ran. Segments and conflicts are for one execution, on average.
func writeProfile(out io.Writer, p *emu.Profile) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "pc\tline\texecutions\tlanes\tsegments\tconflicts\t  instruction")
	for _, row := range p.Rows {
		each := func(total int64) string {
			if total == 0 {
				return ""
			}
			return fmt.Sprintf("%.1f", float64(total)/float64(row.Executions))
		}
		line := ""
		if row.Line != 0 {
			line = fmt.Sprint(row.Line)
		}
		fmt.Fprintf(table, "%#x\t%s\t%s\t%.0f%%\t%s\t%s\t  %s\n", row.PC, line, grouped(uint64(row.Executions)),
			100*float64(row.Lanes)/float64(64*row.Executions), each(row.Segments), each(row.BankConflicts), row.Instruction)
	}
	_ = table.Flush() // into memory
	fmt.Fprintf(out, "occupancy: %d of 40 wavefronts on a compute unit, limited by %s\n", p.Wavefronts, p.LimitedBy)
}
