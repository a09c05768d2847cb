// Package static holds the files that the debugger's page loads. It serves package web, and is not
// promised to users.
package static

import "embed"

// Files has the page's modules under js/, its styles under css/, and under built/ whatever `make` has put there.
//
//go:embed js css built
var Files embed.FS
