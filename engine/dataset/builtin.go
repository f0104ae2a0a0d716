package dataset

import (
	"math/rand/v2"
	"slices"
)

// Builtin is a problem that comes with the lab. Saved experiments name it and expect the same
// rows again, so a generator never changes.
type Builtin struct {
	Name string `json:"name"`
	// Samples and Noise are the defaults. Samples is 0 for a fixed set, which takes neither.
	Samples int     `json:"samples,omitempty"`
	Noise   float64 `json:"noise"`

	generate func(samples int, noise float64, random *rand.Rand) Rows
}

// Builtins lists the built-in problems.
func Builtins() []Builtin {
	return slices.Concat(surfaces, logic, clouds, curves, measured, applications)
}

// FindBuiltin looks a problem up by name.
func FindBuiltin(name string) (Builtin, bool) {
	all := Builtins()
	i := slices.IndexFunc(all, func(b Builtin) bool { return b.Name == name })
	if i < 0 {
		return Builtin{}, false
	}
	return all[i], true
}

// Generate makes the problem's rows.
func (b Builtin) Generate(samples int, noise float64, seed int64) Rows {
	return b.generate(samples, noise, stream(seed, generateStream))
}

func fixed(name string, rows func() Rows) Builtin {
	return Builtin{Name: name, generate: func(int, float64, *rand.Rand) Rows { return rows() }}
}

func (r *Rows) add(target float64, inputs ...float64) {
	r.Inputs, r.Targets = append(r.Inputs, inputs), append(r.Targets, []float64{target})
}
