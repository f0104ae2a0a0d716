//go:build !purego

package kernel

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A chaotic run thus takes one path on every processor that has either.
func TestAVX512GivesTheBitsOfAVX2(t *testing.T) {
	if !hasAVX512 {
		t.Skip("this processor has no AVX-512")
	}
	defer func() { hasAVX512 = true }()
	for name, routine := range routines {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			rows, terms := rapid.IntRange(1, 21).Draw(t, "rows"), rapid.IntRange(1, 2*termsAtOnce+5).Draw(t, "terms")
			n, special := Lanes*rapid.IntRange(1, 26).Draw(t, "vectors"), rapid.SampledFrom([]float64{0, 0.001, 0.3}).Draw(t, "special")
			o := randomOperands(rows, terms, n, rapid.Uint64().Draw(t, "seed"), special)
			scale := rapid.SampledFrom([]float64{1, 1e-9, 30, 400}).Draw(t, "scale")
			for i := range o.a {
				o.a[i] *= scale
			}
			result := func(inAVX512 bool) []float64 {
				copied := o
				copied.out, hasAVX512 = slices.Clone(o.out), inAVX512
				routine[chosenForm](copied)
				return copied.out
			}
			got := result(true)
			for i, want := range result(false) {
				if !agree(got[i], want, 0) {
					t.Fatalf("out[%d] = %v, and with AVX2 %v", i, got[i], want)
				}
			}
		}))
	}
}

// The generator takes registers 16 to 31 when it runs short, and a processor with AVX-512 would not object.
func TestAVX2RoutinesNeedNoAVX512(t *testing.T) {
	assembly, err := os.ReadFile("avx_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	register := regexp.MustCompile(`\b([ZK]\d+|[XY](1[6-9]|[23]\d))\b`)
	for _, routine := range strings.Split(string(assembly), "TEXT ·")[1:] {
		name, _, _ := strings.Cut(routine, "(")
		if found := register.FindString(routine); (found != "") != strings.HasSuffix(name, "AVX512") {
			t.Errorf("%s uses %q of AVX-512's registers", name, found)
		}
	}
}
