package pack

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinSegments meets.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	constantOpcode = 0x41
	endOpcode      = 0x0b
)

var errUnknownModule = errors.New("the WebAssembly is not laid out as Go's linker is known to write it")

// joinSegments rewrites a module's data as one segment. Go's linker cuts it into 100,000 to leave out runs of zeros,
// which compress to nothing, whereas the segments' addresses take 200 KB.
func joinSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	joined := slices.Clone(r.take(wasmHeaderSize))
	for len(r.rest) > 0 {
		section := r.number()
		content := r.take(r.number())
		if section == dataSection {
			memory, err := initialMemory(content)
			if err != nil {
				return nil, err
			}
			const count, flags, address = 1, 0, 0
			content = appendSized([]byte{count, flags, constantOpcode, address, endOpcode}, memory)
		}
		joined = appendSized(append(joined, byte(section)), content)
	}
	return joined, r.err
}

// initialMemory is what a data section puts in memory, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for range r.number() {
		flags, opcode, address, end := r.number(), r.number(), r.number(), r.number()
		if flags != 0 || opcode != constantOpcode || end != endOpcode {
			return nil, errUnknownModule
		}
		content := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, r.err
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// wasmReader gives zeros once it has met an error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(count int) (taken []byte) {
	if count < 0 || count > len(r.rest) {
		r.rest, r.err = nil, errUnknownModule
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.take(max(size, 1))
	return int(value)
}
