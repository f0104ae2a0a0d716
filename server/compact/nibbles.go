package compact

// writer appends nibbles, the high half of a byte first.
type writer struct {
	bytes []byte
	// half is true while the last byte has room for another.
	half bool
}

func (w *writer) nibble(n byte) {
	if w.half {
		w.bytes[len(w.bytes)-1] |= n
	} else {
		w.bytes = append(w.bytes, n<<4)
	}
	w.half = !w.half
}

// number writes three bits to a nibble, the lowest first. The fourth bit says that more follow.
func (w *writer) number(n int) {
	for ; n > 7; n >>= 3 {
		w.nibble(byte(n&7 | 8))
	}
	w.nibble(byte(n))
}

// raw writes a count, and then that many bytes, from the next whole byte on.
func (w *writer) raw(content []byte) {
	w.number(len(content))
	w.bytes, w.half = append(w.bytes, content...), false
}

// reader reads what a writer wrote. It panics past the end.
type reader struct {
	bytes []byte
	// at counts nibbles.
	at int
}

func (r *reader) nibble() byte {
	n := r.bytes[r.at>>1] >> (^r.at & 1 << 2) & 15
	r.at++
	return n
}

func (r *reader) number() (n int) {
	for shift := 0; ; shift += 3 {
		nibble := r.nibble()
		if n |= int(nibble&7) << shift; nibble < 8 {
			return n
		}
	}
}

func (r *reader) raw() []byte {
	count := r.number()
	start := (r.at + 1) >> 1
	r.at = (start + count) << 1
	return r.bytes[start : start+count]
}
