package pack

import "testing"

func TestSegmentsAreJoinedAndOtherSectionsKept(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01n"
	// "c" at address 5, then "ab" at 1.
	const module = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
	joined, err := joinSegments([]byte(module))
	must(t, err)
	if want := before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after; string(joined) != want {
		t.Errorf("got %q, want %q", joined, want)
	}
	const passive = before + "\x0b\x04\x01" + "\x01\x01c"
	for _, bad := range []string{"", module[:len(module)-1], module[:len(before)+8], passive} {
		if _, err := joinSegments([]byte(bad)); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}
