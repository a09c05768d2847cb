package opencl

import "slices"

type event struct {
	header
	context *clContext
	queue   *queue // nil for a user event
	kind    commandType
	state   status
	// times holds when each state was reached.
	times    [queued + 1]uint64
	done     chan struct{}
	watchers []watcher
}

// watcher is a callback that waits for a state.
type watcher struct {
	callback
	state status
}

func (*event) invalid() status { return errEvent }
func (e *event) failed() bool  { return e.state < complete }

func (f *family) advance(e *event, state status) {
	e.state, e.times[max(state, complete)] = state, f.now()
	if state <= complete {
		close(e.done)
	}
	f.alert(e)
}

// alert makes the callbacks due whose state has been reached.
func (f *family) alert(e *event) {
	e.watchers = slices.DeleteFunc(e.watchers, func(w watcher) bool {
		if e.state > w.state {
			return false
		}
		if e.failed() {
			w.arguments[1] = uint64(e.state)
		}
		hold(e)
		f.due = append(f.due, w.callback)
		return true
	})
}

// await lets go of the lock until the events have ended, or the process has.
func (p *process) await(events ...*event) {
	p.unlocked(func() {
		for _, e := range events {
			select {
			case <-e.done:
			case <-p.life.Done():
			}
		}
	})
}

func (t *thread) waitForEvents(l list) status {
	events, code := readList[*event](t, l)
	switch {
	case code != success:
		return code
	case len(events) == 0:
		return errValue
	case slices.ContainsFunc(events, func(e *event) bool { return e.context != events[0].context }):
		return errContext
	}
	t.await(events...)
	for _, e := range events {
		if e.failed() {
			return errEventFailed
		}
	}
	return success
}

func (t *thread) createUserEvent(c *clContext) (*event, status) {
	e := &event{context: c, kind: commandUser, state: submitted, done: make(chan struct{})}
	t.create(e, c)
	return e, success
}

func (t *thread) setUserEventStatus(e *event, state status) status {
	switch {
	case e.kind != commandUser:
		return errEvent
	case state > complete:
		return errValue
	case e.state != submitted:
		return errOperation
	}
	t.advance(e, state)
	return success
}

func (t *thread) setEventCallback(e *event, state status, n notification) status {
	if n.Function == 0 || state < complete || state > submitted {
		return errValue
	}
	arguments := [4]uint64{uint64(e.handle), uint64(state), n.Data}
	e.watchers = append(e.watchers, watcher{callback{t.process, n.Function, arguments, e}, state})
	t.alert(e)
	return success
}

func (t *thread) getEventInfo(e *event, q query) status {
	return t.tell(q, facts{
		0x11D0: e.queue,         // COMMAND_QUEUE
		0x11D1: e.kind,          // COMMAND_TYPE
		0x11D2: t.references[e], // REFERENCE_COUNT
		0x11D3: e.state,         // COMMAND_EXECUTION_STATUS
		0x11D4: e.context,       // CONTEXT
	})
}

func (t *thread) getEventProfilingInfo(e *event, q query) status {
	if e.queue == nil || e.queue.properties&profiling == 0 || e.state != complete {
		return errNoProfile
	}
	return t.tell(q, facts{0x1280: e.times[queued], 0x1281: e.times[submitted], 0x1282: e.times[running], 0x1283: e.times[complete]})
}
