package genetic

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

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
	Run   int   `json:"run"`
	Epoch int   `json:"epoch"`
	Heads Heads `json:"heads"`
	// Bits is the length of each variable's code; 0 under real coding.
	Bits     int      `json:"bits"`
	Parents  []Parent `json:"parents"`
	Children []Child  `json:"children"`
	// Rules says, for "decode", "select", "cross" and "mutate", what that box of the flowchart did.
	Rules map[string]words.Message `json:"rules"`
	// Omitted says what was left out of a large population or a long string.
	Omitted []words.Message `json:"omitted,omitempty"`
}

// Heads are those of the columns that hold a member's loci, its point and its value.
type Heads struct {
	Loci words.Message `json:"loci"`
	// Point is empty under real coding, where the loci are the point.
	Point string        `json:"point"`
	Value words.Message `json:"value"`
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

// Child is a member of the new population. Most of its fields are those of [train.Child].
type Child struct {
	Member
	// From names the parent, or the two whose genes were mixed.
	From    []words.Message `json:"from"`
	Elite   bool            `json:"elite"`
	First   int             `json:"first"`
	Second  int             `json:"second"`
	Cut     int             `json:"cut"`
	Crossed []string        `json:"crossed"`
	Mutated []int           `json:"mutated"`
	// Sources holds the loci of the first and the second parent, which may be beyond the rows written out.
	Sources [2][]string `json:"sources"`
}

// Open writes out the generation that the run of [RunFor] has reached.
func Open(ctx context.Context, scene *replay.Scene, chosen int) (*Generation, error) {
	index := RunFor(scene.Plan, chosen)
	if index < 0 {
		return nil, words.New("genetic.not-genetic")
	}
	snapshot := scene.Runs[index]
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
	g := &Generation{
		Run: index, Epoch: snapshot.Epoch, Heads: w.heads(), Bits: w.bits,
		Parents: w.parents(step), Children: w.children(step), Rules: w.rules(run.Params),
	}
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

func (w writer) heads() Heads {
	var symbols []string
	for _, position := range w.plan.Trained[:w.variables] {
		symbols = append(symbols, w.plan.Symbol(position))
	}
	point := strings.Join(symbols, ", ")
	heads := Heads{Loci: words.New("genetic.genes"), Value: words.New("genetic.error")}
	if w.bits > 0 {
		heads.Loci, heads.Point = words.New("genetic.bits"), point
	}
	if w.plan.Formula != nil {
		heads.Value = words.New("plain", "text", "f("+point+")")
	}
	return heads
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
			Member: member, From: parentage(c), Elite: c.Elite, First: c.First, Second: c.Second, Cut: c.Cut, Crossed: w.loci(c.Crossed), Mutated: mutated,
			Sources: [2][]string{w.loci(step.Parents[c.First].Genes), w.loci(step.Parents[c.Second].Genes)},
		})
	}
	return children
}

func parentage(c train.Child) []words.Message {
	text := func(format string, values ...any) words.Message {
		return words.New("plain", "text", fmt.Sprintf(format, values...))
	}
	switch {
	case c.Elite:
		return []words.Message{words.New("genetic.elite", "parent", c.First+1)}
	case c.Cut > 0:
		return []words.Message{text("#%d", c.First+1), text("#%d", c.Second+1)}
	case c.Blend > 0:
		return []words.Message{text("%.2f × #%d", c.Blend, c.First+1), text("%.2f × #%d", 1-c.Blend, c.Second+1)}
	}
	return []words.Message{words.New("genetic.copy", "parent", c.First+1)}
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
