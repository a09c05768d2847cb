package opencl

import "github.com/gpuweb/gpuweb/cmd/internal/icd"

type clContext struct {
	header
	properties []uint64
	// owner is the process that is told of errors, through onError.
	owner   *process
	onError notification
}

func (*clContext) invalid() status { return errContext }

// notification is the two parameters that give a callback.
type notification struct {
	Function pointer
	Data     uint64
}

func (n notification) malformed() bool { return n.Function == 0 && n.Data != 0 }

func (t *thread) createContext(properties pointer, devices list, onError notification) (*clContext, status) {
	if devices.Count == 0 {
		return nil, errValue
	}
	if _, code := readList[*device](t, devices); code != success {
		return nil, code
	}
	return t.createContextFromType(properties, deviceGPU, onError)
}

func (t *thread) createContextFromType(properties pointer, kinds uint64, onError notification) (*clContext, status) {
	const platformKey, userSyncKey = 0x1084, 0x1085
	c := &clContext{owner: t.process, onError: onError}
	seen := map[uint64]bool{}
	for _, pair := range t.readProperties(properties) {
		switch key := pair[0]; {
		case seen[key] || key != platformKey && key != userSyncKey:
			return nil, errProperty
		case key == platformKey && pointer(pair[1]) != t.platform.handle:
			return nil, errPlatform
		}
		seen[pair[0]], c.properties = true, append(c.properties, pair[:]...)
	}
	if properties != 0 {
		c.properties = append(c.properties, 0)
	}
	if onError.malformed() {
		return nil, errValue
	}
	if code := matchDevice(kinds); code != success {
		return nil, code
	}
	t.create(c)
	return c, success
}

func (t *thread) getContextInfo(c *clContext, q query) status {
	return t.tell(q, facts{
		0x1080: t.references[c], // REFERENCE_COUNT
		0x1081: t.gpu,           // DEVICES
		0x1082: c.properties,    // PROPERTIES
		0x1083: uint32(1),       // NUM_DEVICES
	})
}

// report tells the user and the program why a command failed. The lock must not be held.
func (c *clContext) report(message string) {
	p := c.owner
	p.logf("%s", message)
	if c.onError.Function == 0 {
		return
	}
	// The text is never freed: failures are few, and programs keep the pointer.
	var text pointer
	err := p.reach(func(conn *icd.Conn) {
		if text = conn.Allocate(uint64(len(message) + 1)); text != 0 {
			conn.Write(text, encode(message))
		}
	})
	if err == nil && text != 0 {
		p.lock.Lock()
		defer p.unlock()
		p.due = append(p.due, callback{process: p, function: c.onError.Function, arguments: [4]uint64{uint64(text), 0, 0, c.onError.Data}})
	}
}
