// Package job turns a launch into work for the device: it builds the program, puts the buffers in
// memory and configures the dispatch.
package job
