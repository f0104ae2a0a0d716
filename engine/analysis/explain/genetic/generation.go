package genetic

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

// So much of a generation is written out; more could not be read.
const (
	mostRows      = 40
	mostBits      = 54
	mostVariables = 4
)

// Generation is the step that led to a run's present population, written out.
// At epoch 0 it has only parents: the first population.
type Generation struct {
	Epoch int `json:"epoch"`
	// Bits is the length of each variable's code; 0 under real coding.
	Bits     int      `json:"bits"`
	Parents  []Parent `json:"parents"`
	Children []Child  `json:"children"`
	// Rules says, for "decode", "select", "cross" and "mutate", what that stage did.
	Rules map[string]words.Message `json:"rules"`
	// Omitted says what was left out of a large population or a long string.
	Omitted []words.Message `json:"omitted"`
}

// Member is an individual. A locus is one bit, or under real coding one number.
type Member struct {
	Loci []string `json:"loci"`
	// Codes are the whole numbers that the bits spell, and Point what those decode to.
	Codes []float64 `json:"codes"`
	Point []float64 `json:"point"`
	// Value is the function's value or the network's error, and nil where that is undefined.
	Value *float64 `json:"value"`
	// Best marks the first of the fittest.
	Best bool `json:"best"`
}

// Parent is a member of the earlier population.
type Parent struct {
	Member
	// Chance is that of being picked by one selection. Picks is how often it was, the elite's copies apart.
	Chance float64 `json:"chance"`
	Picks  int     `json:"picks"`
}

// Child is a member of the new population. Its fields are those of [train.Child].
type Child struct {
	Member
	Elite   bool     `json:"elite"`
	First   int      `json:"first"`
	Second  int      `json:"second"`
	Cut     int      `json:"cut"`
	Blend   float64  `json:"blend"`
	Crossed []string `json:"crossed"`
	Mutated []int    `json:"mutated"`
	// Sources holds the loci of the first and the second parent, which may be beyond the rows written out.
	Sources [2][]string `json:"sources"`
}

// Open writes out the generation that a genetic run has reached.
func Open(ctx context.Context, snapshot replay.Snapshot) (*Generation, error) {
	if !IsGenetic(snapshot.Plan) {
		return nil, words.New("genetic.not-genetic")
	}
	run := snapshot.RunAt(ctx, snapshot.Epoch-1)
	step := train.Generation{Parents: run.Population()}
	if sketch := run.StepAndSketch(); sketch != nil && sketch.Generation != nil {
		step = *sketch.Generation
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if snapshot.Epoch == 0 {
		step.Children = nil
	}
	w := newWriter(snapshot.Plan, run.Params)
	g := &Generation{Epoch: snapshot.Epoch, Bits: w.bits, Parents: w.parents(step), Children: w.children(step), Rules: w.rules(run.Params)}
	if all := max(len(step.Parents), len(step.Children)); all > mostRows {
		g.Omitted = append(g.Omitted, words.New("genetic.some-rows", "shown", mostRows, "all", all))
	}
	if all := len(run.Weights); all > w.variables {
		g.Omitted = append(g.Omitted, words.New("genetic.some-weights", "shown", w.variables, "all", all))
	}
	return g, nil
}

// writer spells the first so many variables of each individual.
type writer struct {
	plan            *experiment.RunPlan
	bits, variables int
}

func newWriter(plan *experiment.RunPlan, params train.Params) writer {
	w := writer{plan: plan, variables: min(len(plan.Trained), mostVariables)}
	if params.Choice("coding") != "real" {
		w.bits = params.Whole("bits")
		w.variables = min(w.variables, max(2, mostBits/w.bits))
	}
	return w
}

func (w writer) loci(genes []float64) (loci []string) {
	for _, gene := range genes[:w.variables] {
		if w.bits == 0 {
			loci = append(loci, strconv.FormatFloat(gene, 'g', 4, 64))
			continue
		}
		for _, bit := range fmt.Sprintf("%0*b", w.bits, uint64(gene)) {
			loci = append(loci, string(bit))
		}
	}
	return loci
}

func (w writer) members(population []train.Individual) []Member {
	best := 0
	for i, individual := range population {
		if individual.Error < population[best].Error {
			best = i
		}
	}
	members := make([]Member, min(len(population), mostRows))
	for i := range members {
		one := population[i]
		members[i] = Member{Loci: w.loci(one.Genes), Codes: one.Genes[:w.variables], Point: one.Point[:w.variables], Best: i == best}
		if !math.IsInf(one.Error, 0) {
			members[i].Value = new(w.plan.Shown(one.Error))
		}
	}
	return members
}

func (w writer) parents(step train.Generation) (parents []Parent) {
	picks := make([]int, len(step.Parents))
	for i, child := range step.Children {
		if child.Elite {
			continue
		}
		picks[child.First]++
		// Children come in pairs, one from each parent; the last of an odd number has no twin to count the other.
		if bred := i + 1 - slices.IndexFunc(step.Children, func(c train.Child) bool { return !c.Elite }); i == len(step.Children)-1 && bred%2 == 1 {
			picks[child.Second]++
		}
	}
	for i, member := range w.members(step.Parents) {
		parents = append(parents, Parent{Member: member, Picks: picks[i]})
		if step.Chances != nil {
			parents[i].Chance = step.Chances[i]
		}
	}
	return parents
}

func (w writer) children(step train.Generation) []Child {
	population := make([]train.Individual, len(step.Children))
	for i, child := range step.Children {
		population[i] = child.Individual
	}
	children := []Child{}
	for i, member := range w.members(population) {
		c := step.Children[i]
		mutated := slices.DeleteFunc(append([]int{}, c.Mutated...), func(locus int) bool { return locus >= len(member.Loci) })
		children = append(children, Child{
			Member: member, Elite: c.Elite, First: c.First, Second: c.Second, Cut: c.Cut, Blend: c.Blend, Crossed: w.loci(c.Crossed), Mutated: mutated,
			Sources: [2][]string{w.loci(step.Parents[c.First].Genes), w.loci(step.Parents[c.Second].Genes)},
		})
	}
	return children
}

func (w writer) rules(p train.Params) map[string]words.Message {
	rules := map[string]words.Message{
		"decode": words.New("genetic.rule.decode-real"),
		"select": words.New("genetic.rule."+p.Choice("selection"), "size", p.Whole("size"), "elite", p.Whole("elite")),
		"cross":  words.New("genetic.rule.cross-real", "chance", p.Number("crossover")),
		"mutate": words.New("genetic.rule.mutate-real", "chance", p.Number("mutation")),
	}
	if w.bits > 0 {
		rules["decode"] = words.New("genetic.rule.decode", "bits", w.bits, "formula", w.decoding(p.Number("range")))
		rules["cross"] = words.New("genetic.rule.cross", "chance", p.Number("crossover"))
		rules["mutate"] = words.New("genetic.rule.mutate", "chance", p.Number("mutation"))
	}
	return rules
}

// decoding is the formula that turns a code k into each variable.
func (w writer) decoding(reach float64) string {
	spell := func(name string, r [2]float64) string {
		return fmt.Sprintf("%s = %.6g + %.6g k / %d", name, r[0], r[1]-r[0], uint64(1)<<w.bits-1)
	}
	f, typed := w.plan.Setup.Objective.(*objective.Formula)
	switch {
	case !typed:
		return spell("w", [2]float64{-reach, reach})
	case len(f.Ranges) == 1:
		return spell("x", f.Ranges[0])
	}
	return spell("x", f.Ranges[0]) + ", " + spell("y", f.Ranges[1])
}
