package network

import (
	"math"

	"github.com/bplab/bplab/engine/network/kernel"
)

// Work is counted in multiplications, to ask Interrupt often enough without a clock.
const (
	workPerCheck = 1 << 20 // under a millisecond
	unitWork     = 16      // an activation
	layerWork    = 256     // the calls around a layer, however small the block
)

// Evaluator runs passes through networks of one shape. It owns scratch space, so each
// goroutine needs its own; once that space has grown to fit, a pass allocates nothing.
// Every method takes the full weight list w.
type Evaluator struct {
	// Interrupt, if set, is asked between blocks, about every millisecond of work. When
	// it returns true the pass is abandoned and its results are NaN.
	Interrupt func() bool

	shape          Shape
	loss           Loss
	layers         []layerState
	units, weights int
	width          int        // of the layers' rows
	keepsNets      bool       // whether the layers' net inputs have rows of their own
	rows           []float64  // behind the layers' rows
	borrowed       *spareRows // behind rows, from Borrow to Return
	batch          block
	batchSpace     []float64
	jacobian       []float64
	sample         []float64 // one sample's inputs to a layer
	places         []Place
	tiny           *kernel.Tiny // nil where the network or the processor does not suit it
	triedTiny      bool
	work           int // since Interrupt was last asked
}

// NewEvaluator makes an evaluator. It is cheap: scratch space comes with the first pass.
func NewEvaluator(shape Shape, loss Loss) *Evaluator {
	e := &Evaluator{shape: shape, loss: loss, layers: make([]layerState, len(shape.Layers))}
	for i, layer := range shape.Layers {
		l := layerState{Layer: layer, fanIn: shape.FanIn(i), matrix: e.weights}
		l.biases = l.matrix + l.Units*l.fanIn
		e.layers[i] = l
		e.units += l.Units
		e.weights = l.biases + l.Units
	}
	return e
}

// Error is the loss over the samples.
func (e *Evaluator) Error(w []float64, s *Samples) float64 {
	sum := 0.0
	for i := range s.blocks {
		b := &s.blocks[i]
		if e.interrupted(e.passWork(b)) {
			return math.NaN()
		}
		sum += e.measure(w, b)
	}
	return sum / e.divisor(s.count)
}

// Gradient sets g to ∂E/∂w and returns E, with the very same bits as Error.
func (e *Evaluator) Gradient(w []float64, s *Samples, g []float64) float64 {
	clear(g)
	sum, divisor := 0.0, e.divisor(s.count)
	for i := range s.blocks {
		b := &s.blocks[i]
		if e.interrupted(3 * e.passWork(b)) {
			return abandon(g)
		}
		sum += e.learn(w, g, b, 1/divisor)
	}
	return sum / divisor
}

// BatchGradient is Gradient over the given rows, as if they were the whole set.
func (e *Evaluator) BatchGradient(w []float64, s *Samples, rows []int, g []float64) float64 {
	clear(g)
	e.batchSpace = grown(e.batchSpace, (s.inputs+s.outputs)*paddedWidth(min(len(rows), blockSize)))
	sum, divisor := 0.0, e.divisor(len(rows))
	for first := 0; first < len(rows); first += blockSize {
		b := s.gather(&e.batch, e.batchSpace, rows[first:min(first+blockSize, len(rows))])
		if e.interrupted(3 * e.passWork(b)) {
			return abandon(g)
		}
		sum += e.learn(w, g, b, 1/divisor)
	}
	return sum / divisor
}

// Outputs writes the network's answers to out, one sample after another.
func (e *Evaluator) Outputs(w []float64, s *Samples, out []float64) {
	outputs, done := e.last().Units, 0
	e.Visit(w, s, func(b Block) {
		for unit := range outputs {
			for i, y := range b.Output(len(e.layers)-1, unit) {
				out[(b.First+i)*outputs+unit] = y
			}
		}
		done += b.Count
	})
	abandon(out[done*outputs : s.count*outputs])
}

// Block shows every unit's values for the samples First to First+Count-1. Its rows are
// scratch space, valid only during the visit.
type Block struct {
	First, Count int
	evaluator    *Evaluator
}

// Net is a unit's net input for each sample of the block.
func (b Block) Net(layer, unit int) []float64 {
	return b.evaluator.layers[layer].net[unit*b.evaluator.width:][:b.Count]
}

// Output is a unit's output for each sample of the block.
func (b Block) Output(layer, unit int) []float64 {
	return b.evaluator.layers[layer].output[unit*b.evaluator.width:][:b.Count]
}

// Visit sends the samples forward and shows each block in order. When interrupted it
// leaves the remaining blocks out.
func (e *Evaluator) Visit(w []float64, s *Samples, visit func(b Block)) {
	for i := range s.blocks {
		b := &s.blocks[i]
		if e.interrupted(e.passWork(b)) {
			return
		}
		e.forward(w, b, true)
		visit(Block{i * blockSize, b.count, e})
	}
}

func (e *Evaluator) last() *layerState { return &e.layers[len(e.layers)-1] }

func (e *Evaluator) divisor(samples int) float64 { return e.loss.divisor(samples, e.last().Units) }

// resize gives every unit rows of the given width. Unless the net inputs are kept, a hidden layer's
// outputs overwrite them where nothing reads them again, which leaves more of the cache free.
func (e *Evaluator) resize(width int, keepNets bool) {
	e.width, e.keepsNets, e.rows = width, keepNets, grown(e.rows, 3*e.units*width)
	space := e.rows
	for i := range e.layers {
		l := &e.layers[i]
		size := l.Units * width
		l.net = space[:size]
		if keepNets || l == e.last() || l.Activation == Gaussian {
			space = space[size:]
		}
		l.output, l.delta, space = space[:size], space[size:2*size], space[2*size:]
	}
}

func (e *Evaluator) passWork(b *block) int {
	return (e.weights+unitWork*e.units)*b.width + layerWork*len(e.layers)
}

// interrupted counts work about to be done. The count carries over from pass to pass, so
// that a long series of tiny passes is interrupted too.
func (e *Evaluator) interrupted(work int) bool {
	e.work += work
	if e.work < workPerCheck {
		return false
	}
	if e.Interrupt != nil && e.Interrupt() {
		return true // with the count still full, the next pass asks at once
	}
	e.work = 0
	return false
}

// abandon marks results as missing.
func abandon(results []float64) float64 {
	for i := range results {
		results[i] = math.NaN()
	}
	return math.NaN()
}

// grown returns space of the given size, reusing the old space where it is large enough.
func grown(space []float64, size int) []float64 {
	if cap(space) < size {
		return make([]float64, size)
	}
	return space[:size]
}
