package opencl

import (
	"encoding/binary"
	"reflect"
	"slices"

	"github.com/gpuweb/gpuweb/cmd/internal/icd"
)

// thread is a thread of a program. Its methods are OpenCL's functions; see [bind].
type thread struct {
	*process
	*icd.Conn
	pid int
}

// function takes the words of a call, and returns its result.
type function func(t *thread, words []uint64) uint64

// triple is an array of three sizes. As a parameter, a nil *triple is a null pointer.
type triple = [3]uint64

// Past these a count or a string is taken for a mistake, before memory is spent on it.
const (
	maxListLength  = 1 << 20
	maxStringBytes = 64 << 20
)

func (t *thread) answer(call icd.Call) {
	code := errOperation
	result := uint64(code)
	t.lock.Lock()
	if call.Slot < uint64(len(t.functions)) && t.life.Err() == nil {
		result = t.functions[call.Slot](t, call.Words[:])
	}
	// What the call itself brought about is told before it returns.
	var own []callback
	t.due = slices.DeleteFunc(t.due, func(c callback) bool {
		if c.process == t.process {
			own = append(own, c)
		}
		return c.process == t.process
	})
	for _, c := range own {
		t.unlocked(func() { t.Invoke(c.function, c.arguments, t.answer) })
		t.delivered(c)
	}
	t.unlock()
	t.Return(result)
}

// bind makes a function of a method of thread whose parameters are those of the C function. A handle
// arrives as its object, and a struct takes a word for each field. The method returns a status, or a
// new resource or a pointer and a status; then the C function has one more parameter, errcode_ret.
func bind(method any) function {
	callee := reflect.ValueOf(method)
	signature := callee.Type()
	creates := signature.NumOut() == 2
	return func(t *thread, words []uint64) uint64 {
		d := decoder{thread: t, words: words}
		arguments := []reflect.Value{reflect.ValueOf(t)}
		for i := 1; i < signature.NumIn(); i++ {
			arguments = append(arguments, reflect.New(signature.In(i)).Elem())
			d.decode(arguments[i])
		}
		if d.status == success && creates && t.full() {
			d.status = errHostMemory
		}
		var results []reflect.Value
		if d.status == success {
			hold(d.found...) // another thread may release them while this one waits
			results = callee.Call(arguments)
			d.status = status(results[len(results)-1].Int())
			t.drop(d.found...)
		}
		if !creates {
			return uint64(d.status)
		}
		t.put(pointer(d.words[0]), d.status)
		if results == nil || results[0].IsZero() {
			return 0
		}
		if created, ok := reflect.TypeAssert[resource](results[0]); ok {
			return uint64(created.base().handle)
		}
		return results[0].Uint()
	}
}

type decoder struct {
	thread *thread
	words  []uint64
	found  []resource
	status status // of the first bad handle
}

func (d *decoder) decode(into reflect.Value) {
	if into.Kind() == reflect.Struct {
		for _, field := range into.Fields() {
			d.decode(field)
		}
		return
	}
	word := d.words[0]
	d.words = d.words[1:]
	switch wanted := into.Interface().(type) {
	case bool:
		into.SetBool(uint32(word) != 0)
	case status:
		into.SetInt(int64(word))
	case *triple:
		if word != 0 && d.status == success {
			into.Set(reflect.ValueOf((*triple)(d.thread.readWords(pointer(word), 3))))
		}
	case resource:
		if r := d.thread.objects[pointer(word)]; reflect.TypeOf(r) == into.Type() {
			into.Set(reflect.ValueOf(r))
			d.found = append(d.found, r)
		} else if d.status == success {
			d.status = wanted.invalid()
		}
	default:
		into.SetUint(word) // a narrow parameter drops the rest of its register
	}
}

// unsupported is a function that OpenCL 1.2 lacks, or that is of an extension that is not offered.
func unsupported(*thread, []uint64) uint64 {
	code := errOperation
	return uint64(code)
}

// createsNothing is an unsupported function that returns a handle, and has errcode_ret at that index.
func createsNothing(errcode int) function {
	return func(t *thread, words []uint64) uint64 {
		t.put(pointer(words[errcode]), errOperation)
		return 0
	}
}

func returnsNull(*thread, []uint64) uint64 { return 0 }

// create gives the program a reference to a new resource.
func (t *thread) create(r resource, parts ...resource) {
	t.register(t.Conn, r, parts...)
	t.references[r] = 1
}

func retain[R resource](t *thread, r R) status {
	t.references[r]++
	hold(r)
	return success
}

func release[R resource](t *thread, r R) status {
	if t.references[r] == 0 {
		return r.invalid()
	}
	if t.references[r]--; t.references[r] == 0 {
		delete(t.references, r)
	}
	t.drop(r)
	return success
}

// list is the two parameters that give an array.
type list struct {
	Count uint32
	At    pointer
}

func (l list) malformed() bool { return (l.Count == 0) != (l.At == 0) || l.Count > maxListLength }

// readList looks up an array of handles. A malformed list is an invalid value.
func readList[R resource](t *thread, l list) ([]R, status) {
	if l.malformed() {
		return nil, errValue
	}
	var all []R
	for _, handle := range t.readWords(l.At, uint64(l.Count)) {
		r, ok := t.objects[pointer(handle)].(R)
		if !ok {
			return nil, r.invalid()
		}
		all = append(all, r)
	}
	return all, success
}

func (t *thread) readWords(at pointer, count uint64) []uint64 {
	words := make([]uint64, count)
	if count > 0 {
		t.get(at, words)
	}
	return words
}

// readString reads a C string; a null pointer is an empty one.
func (t *thread) readString(at pointer) string {
	if at == 0 {
		return ""
	}
	return string(t.Read(at, min(t.Measure(at), maxStringBytes)))
}

// readProperties reads pairs of words up to a key of 0.
func (t *thread) readProperties(at pointer) (pairs [][2]uint64) {
	const most = 64
	for ; at != 0 && len(pairs) < most && t.readWords(at, 1)[0] != 0; at += 16 {
		pairs = append(pairs, [2]uint64(t.readWords(at, 2)))
	}
	return pairs
}

// get fills a value of fixed size from the program's memory.
func (t *thread) get(at pointer, into any) {
	if _, err := binary.Decode(t.Read(at, uint64(binary.Size(into))), binary.LittleEndian, into); err != nil {
		panic(err)
	}
}

// put stores a value, unless the pointer is null.
func (t *thread) put(at pointer, value any) {
	if at != 0 {
		t.Write(at, encode(value))
	}
}

// encode lays a value out as C has it.
func encode(value any) []byte {
	switch v := value.(type) {
	case string:
		return append([]byte(v), 0)
	case bool:
		if value = uint32(0); v {
			value = uint32(1)
		}
	case resource:
		if value = pointer(0); !reflect.ValueOf(v).IsNil() {
			value = v.base().handle
		}
	}
	data, err := binary.Append(nil, binary.LittleEndian, value)
	if err != nil {
		panic(err)
	}
	return data
}

// query is the last four parameters of a clGet...Info function.
type query struct {
	Name     uint32
	Room     uint64
	At, Size pointer
}

// facts holds the answers to queries, by name.
type facts map[uint32]any

func (t *thread) tell(q query, known facts) status {
	value, ok := known[q.Name]
	if !ok {
		return errValue
	}
	data := encode(value)
	if q.At != 0 && q.Room < uint64(len(data)) {
		return errValue
	}
	t.put(q.At, data)
	t.put(q.Size, uint64(len(data)))
	return success
}

// room is the three parameters that ask for an array and its length.
type room struct {
	Entries   uint32
	At, Count pointer
}
