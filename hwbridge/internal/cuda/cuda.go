// Package cuda opens NVIDIA GPUs for the emulator's PTX engine. It loads the CUDA driver when asked, and
// needs neither cgo nor the CUDA toolkit.
package cuda

import (
	"cmp"
	"fmt"
	"runtime"
	"time"
	"unsafe"
)

// Info describes a GPU.
type Info struct {
	Name string
	// Driver is the version of CUDA that the driver supports, such as "13.0".
	Driver string
	// Major and Minor are the compute capability. The PTX engine needs 7.0.
	Major, Minor int
	// Watchdog is set if the system stops a long kernel, as it does on a GPU that drives a display.
	Watchdog bool
}

// The PTX engine writes PTX 6.4, which came with CUDA 10.1.
const (
	leastVersion = 10010
	neededDriver = "NVIDIA's driver 418 or later (CUDA 10.1)"
)

func versionName(version int32) string { return fmt.Sprintf("%d.%d", version/1000, version%1000/10) }

// Devices lists the GPUs by their numbers. Without the driver, the error says what was looked for.
func Devices() ([]Info, error) {
	d, err := loadDriver()
	if err != nil {
		return nil, fmt.Errorf("%w; it needs %s", err, neededDriver)
	}
	return d.devices()
}

func (d *driver) devices() ([]Info, error) {
	var count, version int32
	if err := d.check("count its devices", d.deviceCount(&count), d.version(&version)); err != nil {
		return nil, err
	}
	if version < leastVersion {
		return nil, fmt.Errorf("the driver is for CUDA %s, and gpuweb needs %s", versionName(version), neededDriver)
	}
	var infos []Info
	for number := range count {
		const watchdogAttribute, majorAttribute, minorAttribute = 17, 75, 76
		var name [256]byte
		var device, major, minor, watchdog int32
		if err := d.check("find a device", d.device(&device, number)); err != nil {
			return nil, err
		}
		if err := d.check("describe a device", d.deviceName(&name[0], int32(len(name)), device),
			d.attribute(&major, majorAttribute, device), d.attribute(&minor, minorAttribute, device),
			d.attribute(&watchdog, watchdogAttribute, device)); err != nil {
			return nil, err
		}
		infos = append(infos, Info{text(name[:]), versionName(version), int(major), int(minor), watchdog != 0})
	}
	return infos, nil
}

// Device is an open GPU, and an emu.PTXDevice. One goroutine may use it at a time.
type Device struct {
	Info

	cuda                   *driver
	device                 int32
	context, module, entry handle
	before, after          handle // the events that time a launch
	memory, memoryBytes    uint64
}

// Open opens the GPU of that number.
func Open(number int) (*Device, error) {
	infos, err := Devices()
	switch {
	case err != nil:
		return nil, err
	case number < 0 || number >= len(infos):
		return nil, fmt.Errorf("there is no cuda:%d; the driver has %d devices", number, len(infos))
	case infos[number].Major < 7:
		return nil, fmt.Errorf("the PTX engine needs compute capability 7.0, and %s has %d.%d", infos[number].Name, infos[number].Major, infos[number].Minor)
	}
	d := &Device{Info: infos[number]}
	d.cuda, _ = loadDriver()
	if err := d.cuda.check("find the device", d.cuda.device(&d.device, int32(number))); err != nil {
		return nil, err
	}
	if err := d.cuda.check("open the device", d.cuda.retainContext(&d.context, d.device)); err != nil {
		return nil, err
	}
	defer d.enter()()
	return d, d.cuda.check("make events", d.cuda.createEvent(&d.before, 0), d.cuda.createEvent(&d.after, 0))
}

// enter makes the device current on this goroutine's thread. If that fails, so does the next call.
func (d *Device) enter() (leave func()) {
	runtime.LockOSThread()
	d.cuda.setContext(d.context)
	return runtime.UnlockOSThread
}

// Close frees all that the device holds.
func (d *Device) Close() error {
	defer d.enter()()
	return cmp.Or(d.unload(), d.cuda.check("close the device",
		d.cuda.destroyEvent(d.before), d.cuda.destroyEvent(d.after), d.cuda.releaseContext(d.device)))
}

func (d *Device) unload() error {
	var results []status
	if d.module != 0 {
		results = append(results, d.cuda.unloadModule(d.module))
	}
	if d.memory != 0 {
		results = append(results, d.cuda.free(d.memory))
	}
	d.module, d.entry, d.memory, d.memoryBytes = 0, 0, 0, 0
	return d.cuda.check("free the last kernel", results...)
}

// Load compiles PTX text and allocates memory, in place of those that the device held.
func (d *Device) Load(source string, memoryBytes uint64) error {
	defer d.enter()()
	if err := d.unload(); err != nil {
		return err
	}
	const errorLog, errorLogBytes = 5, 6
	log := make([]byte, 2048)
	var pinned runtime.Pinner
	defer pinned.Unpin()
	pinned.Pin(&log[0])
	options, values := [...]int32{errorLog, errorLogBytes}, [...]uintptr{uintptr(unsafe.Pointer(&log[0])), uintptr(len(log))}
	if err := d.cuda.check("compile the translation", d.cuda.loadModule(&d.module, source, uint32(len(options)), &options[0], &values[0])); err != nil {
		return fmt.Errorf("%w\n%s", err, text(log))
	}
	if err := d.cuda.check("find the kernel", d.cuda.function(&d.entry, d.module, "run")); err != nil {
		return err
	}
	if err := d.cuda.check(fmt.Sprint("allocate ", memoryBytes, " bytes"), d.cuda.allocate(&d.memory, uintptr(memoryBytes))); err != nil {
		return err
	}
	d.memoryBytes = memoryBytes
	return nil
}

// Write copies into the allocation.
func (d *Device) Write(offset uint64, data []byte) error {
	return d.copy(offset, data, func() status { return d.cuda.copyToDevice(d.memory+offset, &data[0], uintptr(len(data))) })
}

// Read copies out of the allocation.
func (d *Device) Read(offset uint64, data []byte) error {
	return d.copy(offset, data, func() status { return d.cuda.copyToHost(&data[0], d.memory+offset, uintptr(len(data))) })
}

func (d *Device) copy(offset uint64, data []byte, call func() status) error {
	switch {
	case offset > d.memoryBytes || uint64(len(data)) > d.memoryBytes-offset:
		return fmt.Errorf("%d bytes at %d are past the allocation of %d", len(data), offset, d.memoryBytes)
	case len(data) == 0:
		return nil
	}
	defer d.enter()()
	return d.cuda.check("copy memory", call())
}

// Launch runs the module's entry "run" with the allocation's address and one more argument, waits for
// its end, and returns the time that it took on the GPU.
func (d *Device) Launch(blocks, threads int, argument uint64) (time.Duration, error) {
	defer d.enter()()
	values := &[...]uint64{d.memory, argument}
	var pinned runtime.Pinner
	defer pinned.Unpin()
	pinned.Pin(values)
	arguments := [...]*uint64{&values[0], &values[1]}
	var milliseconds float32
	err := d.cuda.check("run the kernel",
		d.cuda.synchronize(), // a copy may still be on its way
		d.cuda.recordEvent(d.before, 0),
		d.cuda.launch(d.entry, uintptr(blocks), 1, 1, uintptr(threads), 1, 1, 0, 0, &arguments[0], 0),
		d.cuda.recordEvent(d.after, 0),
		d.cuda.synchronize(),
		d.cuda.elapsed(&milliseconds, d.before, d.after))
	return time.Duration(float64(milliseconds) * float64(time.Millisecond)), err
}

// text reads a C string, and nothing past its end.
func text(terminated []byte) string {
	length := 0
	for length < len(terminated) && terminated[length] != 0 {
		length++
	}
	return string(terminated[:length])
}
