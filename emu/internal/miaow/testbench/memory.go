package testbench

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// maxMemoryBytes keeps a memory, at three characters a byte, within the size of a file that can be read back.
const maxMemoryBytes = 16 << 20

const upperHex, lowerHex = "0123456789ABCDEF", "0123456789abcdef"

var comment = regexp.MustCompile(`(?://|#).*|(?s:/\*.*?\*/)`)

// withoutComments keeps the lines where they were.
func withoutComments(text string) string {
	if !strings.ContainsAny(text, "/#") {
		return text
	}
	return comment.ReplaceAllStringFunc(text, func(c string) string { return " " + strings.Repeat("\n", strings.Count(c, "\n")) })
}

// parseMemory reads bytes as Verilog's $readmemh does: hex numbers, @addresses and comments.
func parseMemory(name, text string) (memory []byte, err error) {
	var address, number int
	for line := range strings.Lines(withoutComments(text)) {
		number++
		for word := range strings.FieldsSeq(line) {
			digits, isAddress := strings.CutPrefix(word, "@")
			value, err := strconv.ParseUint(digits, 16, 64)
			switch {
			case err != nil || !isAddress && value > 0xff:
				return nil, &Error{name, number, fmt.Sprintf("%.40q is neither one byte in hex, such as 7F, nor an address, such as @0", word)}
			case value >= maxMemoryBytes || !isAddress && address == maxMemoryBytes:
				return nil, &Error{name, number, fmt.Sprintf("the address is past the limit of %d MiB for a test's memory", maxMemoryBytes>>20)}
			case isAddress:
				address = int(value)
			default:
				memory = append(memory, make([]byte, max(address+1-len(memory), 0))...)
				memory[address] = byte(value)
				address++
			}
		}
	}
	return memory, nil
}

func formatMemory(heading string, memory []byte, digits string) []byte {
	text := append(make([]byte, 0, len(heading)+1+3*len(memory)), heading+"\n"...)
	for _, b := range memory {
		text = append(text, digits[b>>4], digits[b&15], '\n')
	}
	return text
}
