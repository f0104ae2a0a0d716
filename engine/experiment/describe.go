package experiment

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// Description is what the page needs to know of a plan. Its members change independently,
// so that a slider's move alters only Runs.
type Description struct {
	// Settings is the document with its defaults written out, less its runs, rows, weights, surface, study and view.
	Settings *Document        `json:"settings" ts:"Go.experiment.Document"`
	Data     *DataDescription `json:"data"`
	// Models holds the experiment's own model first, then any others that runs have.
	Models  []ModelDescription `json:"models"`
	Runs    []RunDescription   `json:"runs"`
	Surface SurfaceDescription `json:"surface"`
	// Losses are those to offer for the experiment's own network.
	Losses []network.Loss `json:"losses,omitempty"`
	// Symbols holds those of each model's weights, layer by layer.
	Symbols [][]network.LayerSymbols `json:"symbols"`
}

// DataDescription is the data's names and extent, with enough rows to draw it.
type DataDescription struct {
	Key         string          `json:"key"`
	Columns     []ColumnSummary `json:"columns"`
	TargetNames []words.Message `json:"targetNames"`
	// InputNames are those of the network's inputs: categories one-hot, then the features.
	InputNames   []words.Message `json:"inputNames"`
	Classes      []words.Message `json:"classes,omitempty"`
	Parts        []words.Message `json:"parts,omitempty"`
	TargetRanges [][2]float64    `json:"targetRanges"`
	// IDs names the columns that travel with the rows, though training ignores them.
	IDs []string `json:"ids,omitempty"`
	// Counts are those of the training, validation and test rows.
	Counts [3]int `json:"counts"`
	// Picture is set where the inputs are a square of pixels.
	Picture bool `json:"picture,omitempty"`
	// Points is nil for data of more than three columns, which is not drawn.
	Points *Points `json:"points,omitempty"`
}

// ColumnSummary describes one input in the user's units.
type ColumnSummary struct {
	Name       words.Message `json:"name"`
	Categories []string      `json:"categories,omitempty"`
	Range      [2]float64    `json:"range"`
	Mean       float64       `json:"mean"`
}

// Points are rows to draw: all of them in their order, or an even selection from a large table.
type Points struct {
	Inputs dataset.Matrix `json:"inputs"`
	// Targets hold the class index where there are classes.
	Targets dataset.Matrix `json:"targets"`
	// Sets holds 0, 1 or 2 for a training, validation or test row.
	Sets []int `json:"sets"`
}

// ModelDescription is a Model for the page. A function has only Start, Trained and Algorithms.
type ModelDescription struct {
	Inputs int `json:"inputs,omitempty"`
	// Layers ends with the output layer.
	Layers     []network.Layer `json:"layers,omitempty"`
	Loss       network.Loss    `json:"loss,omitempty"`
	SharedBias bool            `json:"sharedBias,omitempty"`
	Start      []float64       `json:"start"`
	Trained    []int           `json:"trained"`
	// Algorithms are those that can train it.
	Algorithms []string `json:"algorithms"`
}

// RunDescription is a RunPlan for the page.
type RunDescription struct {
	Key       string       `json:"key"`
	Algorithm string       `json:"algorithm"`
	Params    train.Params `json:"params"`
	// Declared are the parameters of a rule. Those of other algorithms are in the catalogue.
	Declared []train.Param `json:"declared,omitempty"`
	Search   *Search       `json:"search,omitempty" ts:"Required<Go.experiment.Search>"`
	Style    int           `json:"style"`
	// Init is how the start of a network of its own is drawn.
	Init network.Init `json:"init,omitempty"`
	// Model indexes Description.Models.
	Model     int  `json:"model"`
	Stop      Stop `json:"stop" ts:"Go.experiment.Stop & { epochs: number }"`
	Stores    int  `json:"stores"`
	OnSurface bool `json:"onSurface"`
	Exact     bool `json:"exact"`
}

// Describe tells the page about a plan, apart from its data, which is the bulk and is rarely new.
func Describe(p *Plan) Description {
	settings := *p.Document
	settings.Runs, settings.Surface, settings.Study, settings.View = nil, nil, nil, nil
	d := Description{Settings: &settings, Surface: p.DescribeSurface()}
	if p.Data != nil {
		settings.Data, settings.Network = new(*settings.Data), new(*settings.Network)
		settings.Data.Rows, settings.Network.Weights = dataset.Rows{}, nil
		d.Losses = slices.DeleteFunc(network.Losses(), func(loss network.Loss) bool {
			return loss == network.CrossEntropy && loss != settings.Loss && (p.Data.ClassNames() == nil || p.checkLoss("", loss, settings.Network.Output) != nil)
		})
	}
	var keys []string
	place := func(m *Model) int {
		if !slices.Contains(keys, m.ModelKey) {
			keys, d.Symbols = append(keys, m.ModelKey), append(d.Symbols, m.Notation().Layers())
			d.Models = append(d.Models, ModelDescription{m.Shape.Inputs, m.Shape.Layers, m.Loss, m.ties != nil, m.Start, m.Trained, m.algorithms()})
		}
		return slices.Index(keys, m.ModelKey)
	}
	place(p.Model)
	for _, r := range p.Runs {
		d.Runs = append(d.Runs, RunDescription{
			Key: r.Key, Algorithm: r.Algorithm.Name, Params: r.Run.Params, Search: r.Run.Search, Style: r.Style, Model: place(r.Model),
			Stop: r.Stop, Stores: r.Algorithm.Stores(len(r.Trained), r.Run.Params), OnSurface: r.OnSurface, Exact: r.Exact,
			Init: orDefault(r.Run.Network, Network{}).Init,
		})
		if r.Algorithm.Written {
			d.Runs[len(d.Runs)-1].Declared = r.Algorithm.Params
		}
	}
	return d
}

// DescribeData gives a Description its Data. It is nil for a typed function.
func DescribeData(p *Plan) *DataDescription {
	if p.Data == nil {
		return nil
	}
	d := describeData(p.DataKey, p.Data)
	if source := p.Data.Given().Source; source != nil && p.Document.Data.Name == "" {
		for _, column := range source.IDs {
			d.IDs = append(d.IDs, column.Name)
		}
	}
	return d
}

func describeData(key string, data *dataset.Data) *DataDescription {
	say := func(names []string) (said []words.Message) {
		for _, name := range names {
			said = append(said, data.Say(name))
		}
		return said
	}
	d := &DataDescription{
		Key: key, TargetNames: say(data.TargetNames), InputNames: say(data.InputNames()), Classes: say(data.ClassNames()),
		Picture: data.Picture != nil, TargetRanges: data.TargetRanges, Counts: [3]int{len(data.Training), len(data.Validation), len(data.Test)},
	}
	for j, column := range data.Columns {
		d.Columns = append(d.Columns, ColumnSummary{data.Say(column.Name), column.Categories, data.Ranges[j], data.Means[j]})
	}
	for _, part := range data.Parts {
		d.Parts = append(d.Parts, data.Say(part.Name))
	}
	if len(data.Columns) <= 3 {
		d.Points = PointsOf(data, 2000)
	}
	return d
}

// PointsOf picks at most limit rows to draw.
func PointsOf(data *dataset.Data, limit int) *Points {
	sets := make([]int, len(data.Inputs))
	for set, rows := range [][]int{data.Training, data.Validation, data.Test} {
		for _, row := range rows {
			sets[row] = set
		}
	}
	points := &Points{}
	count := min(limit, len(sets))
	for i := range count {
		// One row from each stretch, at an irregular place in it, so that classes dealt in turn all show.
		from, to := i*len(sets)/count, (i+1)*len(sets)/count
		row := from + int(math.Mod(float64(i)*math.Phi, 1)*float64(to-from))
		target := data.Targets[row]
		if data.ClassNames() != nil {
			target = []float64{float64(data.ClassOf(row))}
		}
		points.Inputs, points.Targets = append(points.Inputs, data.Inputs[row]), append(points.Targets, target)
		points.Sets = append(points.Sets, sets[row])
	}
	return points
}

// TheStart stands for the experiment's start where an end of a line is chosen; other ends are runs' indices.
const TheStart = -1

// SurfaceDescription is what the surface panel and its figures offer for a plan, before anything is computed.
type SurfaceDescription struct {
	Window
	// Title is the catalogue entry that heads the panel.
	Title string `json:"title"`
	// Tabs are the pictures that apply.
	Tabs []string `json:"tabs"`
	// HasStart is set where some run on the surface begins at a given point.
	HasStart bool `json:"hasStart"`
	// Exact is set where some run's path lies on the surface, and Shadows where one is only a shadow on it.
	Exact   bool `json:"exact"`
	Shadows bool `json:"shadows"`
	// LeftOff indexes the runs of another shape or loss, and Stepping those whose last step can be drawn.
	LeftOff  []int `json:"leftOff"`
	Stepping []int `json:"stepping"`
	// Ends are those of the straight line until others are chosen: the first two runs on the surface, or the start and the only one.
	Ends [2]int `json:"ends"`
}

// DescribeSurface decides what the surface panel offers.
func (p *Plan) DescribeSurface() SurfaceDescription {
	d := SurfaceDescription{Window: p.Surface, Title: "surface.title", LeftOff: []int{}, Stepping: []int{}}
	d.Tabs = []string{"contour", "3d", "steepness", "plane", "line"}
	if p.Surface.Y == NoAxis {
		d.Title, d.Tabs = "surface.curveTitle", d.Tabs[:1]
	}
	if len(p.Model.Trained) <= 2 {
		d.Tabs = slices.DeleteFunc(d.Tabs, func(tab string) bool { return tab == "plane" })
	}
	if p.Model.Formula != nil {
		d.Title = "surface.functionTitle"
	}
	var ends []int
	for i, run := range p.Runs {
		if !run.Algorithm.Leaps() {
			d.Stepping = append(d.Stepping, i)
		}
		if !run.OnSurface {
			d.LeftOff = append(d.LeftOff, i)
			continue
		}
		ends = append(ends, i)
		d.HasStart, d.Exact, d.Shadows = d.HasStart || run.BeginsAtStart(), d.Exact || run.Exact, d.Shadows || !run.Exact
	}
	for len(ends) < 2 {
		ends = slices.Insert(ends, 0, TheStart)
	}
	d.Ends = [2]int(ends)
	return d
}

// BeginsAtStart tells a run that begins at the given weights from one that searches for its own.
func (r *RunPlan) BeginsAtStart() bool { return !r.Algorithm.Population && r.Setup.Search == nil }
