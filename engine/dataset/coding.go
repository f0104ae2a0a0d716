package dataset

import (
	"cmp"
	"math"
	"slices"
	"weak"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
)

// Coding translates between the user's units and those of a network with a given output activation.
// It never changes, and is safe for concurrent use.
type Coding struct {
	Data *Data
	// Inputs and Outputs are the network's counts.
	Inputs, Outputs int
	// Low is the output that says "not this class"; "this class" is 1.
	Low float64
	// Training, Validation and Test are ready to train on. The last two are nil without such rows.
	Training, Validation, Test *network.Samples
	Parts                      []*network.Samples

	inputScales, targetScales []affine
	// decimal is set where scaled inputs meet a threshold, at which their last bits would decide a tie.
	decimal bool
}

// affine maps x to (x - centre) / unit + base.
type affine struct{ centre, unit, base float64 }

func (a affine) apply(x float64) float64 { return (x-a.centre)/a.unit + a.base }
func (a affine) undo(y float64) float64  { return (y-a.base)*a.unit + a.centre }

// applyAsOnPaper is apply without the rounding that subtracting near numbers brings out.
func (a affine) applyAsOnPaper(x float64) float64 {
	offset, unit := numeric.Decimal(x-a.centre, math.Abs(x)+math.Abs(a.centre)), numeric.Decimal(a.unit, math.Abs(a.centre)+a.unit)
	return offset/cmp.Or(unit, a.unit) + a.base
}

// Sizes returns the input and output counts of a network for this data.
func (d *Data) Sizes(output network.Activation) (inputs, outputs int) {
	for _, column := range d.Columns {
		inputs += max(1, len(column.Categories))
	}
	outputs = len(d.Targets[0])
	if len(d.Classes) > 2 || d.Classes != nil && output == network.Softmax {
		outputs = len(d.Classes)
	}
	return inputs + len(d.Features), outputs
}

// InputNames names the network's inputs: one for each category of a column, then the features.
func (d *Data) InputNames() []string {
	var names []string
	for _, column := range d.Columns {
		if len(column.Categories) == 0 {
			names = append(names, column.Name)
		}
		for _, category := range column.Categories {
			names = append(names, column.Name+" = "+category)
		}
	}
	for _, feature := range d.Features {
		names = append(names, feature.Text)
	}
	return names
}

// Coding returns the coding for an output activation. It builds one unless one is in use.
func (d *Data) Coding(output network.Activation) *Coding {
	if c := d.codingInUse(output, nil); c != nil {
		return c
	}
	return d.codingInUse(output, d.CodingUnder(d.Scale, output))
}

// codingInUse returns the coding that is in use, or else makes it the one given. The lock is not held
// while one is built, which may take a second, so that those who use another are not held up.
func (d *Data) codingInUse(output network.Activation, built *Coding) *Coding {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if c := d.codings[output].Value(); c != nil {
		return c
	}
	if d.codings == nil {
		d.codings = map[network.Activation]weak.Pointer[Coding]{}
	}
	d.codings[output] = weak.Make(built)
	return built
}

// CodingUnder builds the coding that the data would have under a scale, which need not be its own.
func (d *Data) CodingUnder(scale Scale, output network.Activation) *Coding {
	c := &Coding{Data: d, Low: d.codeLow, decimal: output.IsThreshold() && scale != Unscaled}
	c.Inputs, c.Outputs = d.Sizes(output)
	if d.Classes != nil && (output == network.Tanh || output == network.Sign) {
		c.Low = -1
	}
	c.inputScales = fitScales(scale, c.Inputs, d.Training, func(row int, x []float64) { d.expand(d.Inputs[row], x) })
	if d.ClassNames() == nil {
		if scale == Pixels {
			scale = MinMax
		}
		if output == network.Logistic && scale != Unscaled {
			scale = toUnitInterval
		}
		c.targetScales = fitScales(scale, c.Outputs, d.Training, func(row int, t []float64) { copy(t, d.Targets[row]) })
	}
	c.Training, c.Validation, c.Test = c.Samples(d.Training), c.Samples(d.Validation), c.Samples(d.Test)
	for _, rows := range d.PartRows {
		c.Parts = append(c.Parts, c.Samples(rows))
	}
	return c
}

// expand writes a row's inputs before scaling: categories one-hot, then the features.
// A missing category takes each category's share of the training rows.
func (d *Data) expand(raw, x []float64) {
	for j, column := range d.Columns {
		count := len(column.Categories)
		switch {
		case count == 0 && math.IsNaN(raw[j]):
			x[0] = d.Means[j]
		case count == 0:
			x[0] = raw[j]
		case raw[j] >= 0 && raw[j] < float64(count):
			clear(x[:count])
			x[int(raw[j])] = 1
		default:
			copy(x, d.shares[j])
		}
		x = x[max(1, count):]
	}
	if len(d.Features) > 0 {
		filled := d.fill(raw, make([]float64, len(raw)))
		for i, feature := range d.Features {
			x[i] = feature.Value(filled)
		}
	}
}

func (d *Data) categoryShares() [][]float64 {
	shares := make([][]float64, len(d.Columns))
	for j, column := range d.Columns {
		if len(column.Categories) == 0 {
			continue
		}
		shares[j] = make([]float64, len(column.Categories))
		for _, row := range d.Training {
			if x := d.Inputs[row][j]; !math.IsNaN(x) {
				shares[j][int(x)]++
			}
		}
		floats.Scale(1/max(1, floats.Sum(shares[j])), shares[j])
	}
	return shares
}

// toUnitInterval is min-max scaling onto [0, 1], for targets that a logistic unit must reach.
const toUnitInterval Scale = "unit"

// fitScales measures each of width columns over the rows. A constant column is only centred.
func fitScales(scale Scale, width int, rows []int, read func(row int, into []float64)) []affine {
	scales := slices.Repeat([]affine{{unit: 1}}, width)
	if scale == Unscaled {
		return scales
	}
	type summary struct{ low, high, mean, squares float64 }
	summaries := slices.Repeat([]summary{{low: math.Inf(1), high: math.Inf(-1)}}, width)
	cells := make([]float64, width)
	for i, row := range rows {
		read(row, cells)
		for j, x := range cells {
			s := &summaries[j]
			offset := x - s.mean
			s.low, s.high, s.mean = min(s.low, x), max(s.high, x), s.mean+offset/float64(i+1)
			s.squares += offset * (x - s.mean)
		}
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range summaries {
		low, high = min(low, s.low), max(high, s.high)
	}
	for j, s := range summaries {
		switch scale {
		case Pixels:
			scales[j] = affine{centre: low, unit: high - low}
		case Standard:
			scales[j] = affine{centre: s.mean, unit: math.Sqrt(s.squares / float64(len(rows)))}
		case toUnitInterval:
			scales[j] = affine{centre: (s.low + s.high) / 2, unit: s.high - s.low, base: 0.5}
		default:
			scales[j] = affine{centre: (s.low + s.high) / 2, unit: (s.high - s.low) / 2}
		}
		if scales[j].unit < 1/maxMagnitude {
			scales[j].unit = 1
		}
	}
	return scales
}

// Samples codes the given rows, or returns nil when there are none.
func (c *Coding) Samples(rows []int) *network.Samples {
	if len(rows) == 0 {
		return nil
	}
	return network.NewSamples(c.Inputs, c.Outputs, len(rows), func(i int, x, t []float64) {
		c.Encode(c.Data.Inputs[rows[i]], x)
		c.Target(rows[i], t)
	})
}

// Encode turns a row of inputs in the user's units (NaN where missing) into the network's inputs x.
func (c *Coding) Encode(raw, x []float64) {
	c.Data.expand(raw, x)
	for j, scale := range c.inputScales {
		if c.decimal {
			x[j] = scale.applyAsOnPaper(x[j])
		} else {
			x[j] = scale.apply(x[j])
		}
	}
}

// UnscaleInput brings a value of the network's input j back to the user's units.
func (c *Coding) UnscaleInput(j int, x float64) float64 { return c.inputScales[j].undo(x) }

// Target writes the outputs that a row asks of the network.
func (c *Coding) Target(row int, t []float64) {
	if c.Data.Classes == nil {
		copy(t, c.Data.Targets[row])
		for j, scale := range c.targetScales {
			t[j] = scale.apply(t[j])
		}
		return
	}
	for j := range t {
		t[j] = c.Low
	}
	if class := c.Data.ClassOf(row); len(t) > 1 {
		t[class] = 1
	} else if class == 1 {
		t[0] = 1
	}
}

// Decode brings the network's outputs y back to the user's units, in place. Class scores stay as they are.
func (c *Coding) Decode(y []float64) {
	for j, scale := range c.targetScales {
		y[j] = scale.undo(y[j])
	}
}

// Class is the class that the network's outputs choose.
func (c *Coding) Class(y []float64) int {
	if len(y) > 1 {
		return floats.MaxIdx(y)
	}
	return c.SideOf(y[0])
}

// SideOf is the class that a single output stands for. One that is the middle on paper counts as the middle.
func (c *Coding) SideOf(y float64) int {
	const rounding = 1e-14
	if y-(c.Low+1)/2 >= -rounding {
		return 1
	}
	return 0
}
