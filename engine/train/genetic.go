package train

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// Genetic is the genetic search.
var Genetic = Algorithm{
	Name: "genetic", Matlab: "ga", Formula: "P′ = M(C(S(P)))", Family: Other,
	Params: []Param{
		{Name: "mutation", Symbol: "pm", Kind: Number, Default: 0.02, Max: 1, Slider: [2]float64{0, 0.5}, Primary: true},
		{Name: "crossover", Matlab: "CrossoverFraction", Symbol: "pc", Kind: Number, Default: 0.8, Max: 1, Slider: [2]float64{0, 1}, Primary: true},
		{Name: "population", Matlab: "PopulationSize", Kind: Whole, Default: 10.0, Min: 2, Max: 2000, Slider: [2]float64{2, 400}, Log: true},
		{Name: "selection", Kind: Choice, Default: "tournament", Choices: []string{"tournament", "roulette"}},
		{Name: "size", Kind: Whole, Default: 3.0, Min: 1, Max: 100, Slider: [2]float64{1, 10}},
		{Name: "elite", Matlab: "EliteCount", Kind: Whole, Default: 1.0, Max: 2000, Slider: [2]float64{0, 10}},
		{Name: "coding", Kind: Choice, Default: "binary", Choices: []string{"binary", "real"}, Fixed: true},
		{Name: "bits", Kind: Whole, Default: 9.0, Min: 1, Max: 52, Slider: [2]float64{2, 24}, Fixed: true},
		{Name: "range", NeedsData: true, Kind: Number, Default: 5.0, Min: 1e-6, Max: 1e6, Slider: [2]float64{0.5, 20}, Log: true, Fixed: true},
	},
	Traits: Traits{Population: true, NeverClimbs: true},
	work:   func(_, pass float64, p Params) float64 { return pass * p.Number("population") },
	Stores: func(n int, p Params) int { return 2 * n * p.Whole("population") },
	New:    func(int) Method { return &genetic{} },
}

// Individual is one candidate. Once made, it is never edited.
type Individual struct {
	// Genes hold each variable's code, the whole number k, or under real coding the number itself.
	Genes []float64
	// Point is the genes decoded.
	Point []float64
	// Error is the objective there; +Inf where it is undefined.
	Error float64
}

// Generation is one epoch of a genetic search, opened up. A locus is a bit of the joined string,
// counted from the left, or under real coding a variable.
type Generation struct {
	// Bits is the length of each variable's code; 0 under real coding.
	Bits    int
	Parents []Individual
	// Chances is the probability that one selection picks each parent.
	Chances  []float64
	Children []Child
}

// Child is an individual with the story of its making.
type Child struct {
	Individual
	// Elite children are copies of parent First.
	Elite bool
	// The loci before Cut come from parent First and the rest from Second. Cut is 0 without crossover.
	// Under real coding the two are mixed instead, First by the share Blend.
	First, Second, Cut int
	Blend              float64
	// Crossed holds the genes before mutation, and Mutated the loci that then changed.
	Crossed []float64
	Mutated []int
}

// genetic keeps a population, and breeds each generation from the fitter members of the last.
// The run stands at the best individual seen so far.
type genetic struct {
	genome
	count, tournament, elite int
	roulette                 bool
	crossover, mutation      float64
	reach                    float64
	population               []Individual
}

func (m *genetic) Tune(p, _ Params) {
	m.count, m.tournament, m.elite = p.Whole("population"), p.Whole("size"), p.Whole("elite")
	m.roulette = p.Choice("selection") == "roulette"
	m.crossover, m.mutation, m.reach = p.Number("crossover"), p.Number("mutation"), p.Number("range")
	if m.bits = p.Whole("bits"); p.Choice("coding") == "real" {
		m.bits = 0
	}
}

func (m *genetic) start(s *State) {
	m.ranges = slices.Repeat([][2]float64{{-m.reach, m.reach}}, len(s.Weights))
	if f, ok := s.Objective.(*objective.Formula); ok {
		m.ranges = f.Ranges
	}
	random := s.Rand()
	m.population = make([]Individual, m.count)
	for i := range m.population {
		m.population[i] = m.evaluate(s, m.draw(random))
	}
	best := slices.MinFunc(m.population, byError)
	s.Accept(best.Point, best.Error, nil)
}

func (m *genetic) Step(s *State) {
	random, parents := s.Rand(), m.population
	chances := m.chances()
	ranking := make([]int, len(parents))
	for i := range ranking {
		ranking[i] = i
	}
	slices.SortStableFunc(ranking, func(a, b int) int { return byError(parents[a], parents[b]) })

	children := make([]Child, 0, m.count+1)
	for _, i := range ranking[:min(m.elite, m.count, len(parents))] {
		children = append(children, Child{Individual: parents[i], Elite: true, First: i, Second: i, Crossed: parents[i].Genes})
	}
	for len(children) < m.count {
		first, second := spinWheel(chances, random.Float64()), spinWheel(chances, random.Float64())
		for _, child := range m.breed(random, first, second) {
			if len(children) < m.count {
				var genes []float64
				genes, child.Mutated = m.mutate(random, child.Crossed, m.mutation)
				child.Individual = m.evaluate(s, genes)
				children = append(children, child)
			}
		}
	}

	m.population = make([]Individual, len(children))
	for i, child := range children {
		m.population[i] = child.Individual
	}
	if best := slices.MinFunc(m.population, byError); best.Error < s.Error {
		s.Accept(best.Point, best.Error, nil)
	}
	if s.Sketch != nil {
		s.Sketch.Generation = &Generation{Bits: m.bits, Parents: parents, Chances: chances, Children: children}
	}
}

// breed makes the two children of a pair, crossed over or as plain copies.
func (m *genetic) breed(random *rand.Rand, first, second int) [2]Child {
	a, b := m.population[first].Genes, m.population[second].Genes
	pair := [2]Child{{First: first, Second: second, Crossed: a}, {First: second, Second: first, Crossed: b}}
	if random.Float64() >= m.crossover {
		return pair
	}
	if m.bits == 0 {
		share := random.Float64()
		pair[0].Blend, pair[1].Blend = share, share
		pair[0].Crossed, pair[1].Crossed = blend(a, b, share), blend(b, a, share)
	} else if loci := m.bits * len(a); loci > 1 {
		cut := 1 + random.IntN(loci-1)
		pair[0].Cut, pair[1].Cut = cut, cut
		pair[0].Crossed, pair[1].Crossed = m.splice(a, b, cut), m.splice(b, a, cut)
	}
	return pair
}

func (m *genetic) evaluate(s *State, genes []float64) Individual {
	point := m.decode(genes)
	e := s.Try(point)
	if !numeric.Finite(e) {
		e = math.Inf(1)
	}
	return Individual{genes, point, e}
}

func byError(a, b Individual) int { return cmp.Compare(a.Error, b.Error) }

// Forget makes the population be judged again, on the new part of the data.
func (m *genetic) Forget(s *State) {
	m.population = slices.Clone(m.population)
	for i, individual := range m.population {
		m.population[i] = m.evaluate(s, individual.Genes)
	}
}

func (m *genetic) Clone() Method { return new(*m) }

// searchForStart is the first stage of GA-BP: it leaves s at the best individual.
func searchForStart(s *State, search *Search) {
	m := &genetic{}
	m.Tune(search.Params, search.Params)
	m.start(s)
	for generation := 0; generation < search.Generations && s.ctx.Err() == nil; generation++ {
		m.Step(s)
	}
}

// SearchAlone is the search for the start as a run of its own, which draws the same random numbers.
func (s *Setup) SearchAlone() *Setup {
	alone := *s
	alone.Algorithm, alone.Params, alone.Epochs = &Genetic, s.Search.Params, s.Search.Generations
	alone.Search, alone.Changes, alone.Goal, alone.Patience = nil, nil, math.Inf(-1), 0
	return &alone
}
