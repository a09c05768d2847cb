// Package chip names the GPUs that are not emulated, for messages.
package chip

import "strings"

// Generation names the family of a processor after Southern Islands.
func Generation(processor string) string {
	for _, g := range [][2]string{
		{"gfx7", "Sea Islands, GCN 2"}, {"gfx8", "Volcanic Islands, GCN 3 and 4"},
		{"gfx908", "CDNA 1"}, {"gfx90a", "CDNA 2"}, {"gfx94", "CDNA 3"}, {"gfx9-4", "CDNA 3"}, {"gfx95", "CDNA 4"},
		{"gfx9", "Vega, GCN 5"}, {"gfx103", "RDNA 2"}, {"gfx10-3", "RDNA 2"}, {"gfx10", "RDNA 1"},
		{"gfx115", "RDNA 3.5"}, {"gfx11", "RDNA 3"}, {"gfx120", "RDNA 4"}, {"gfx12-", "RDNA 4"},
	} {
		if strings.HasPrefix(processor, g[0]) {
			return g[1]
		}
	}
	return "a later generation"
}
