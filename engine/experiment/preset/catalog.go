package preset

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"math"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/dataset/formula"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/train"
)

// Offer is everything that the page can put in a menu.
type Offer struct {
	Algorithms []*train.Algorithm `json:"algorithms" ts:"Go.train.Algorithm[]"`
	Presets    []Preset           `json:"presets"`
	Datasets   []dataset.Builtin  `json:"datasets"`
	Limits     Limits             `json:"limits"`
	Styles     palette.Styles     `json:"styles"`
	DefaultRuns
}

// DefaultRuns are the runs that the page sets up unasked.
type DefaultRuns struct {
	// OwnData are those that a user's data starts with. Their rates are multiples of a rate that is safe for it.
	// Momentum starts from rest, since a first step at the full rate would throw the error up for dozens of epochs.
	OwnData []experiment.Run `json:"ownData"`
	// Replacements are tried in turn for an algorithm that cannot train an edited network.
	Replacements []string `json:"replacements"`
}

//go:embed defaults/runs.json
var defaultRuns []byte

// Limits are the most of each thing that an experiment may have.
type Limits struct {
	Layers        int `json:"layers"`
	Units         int `json:"units"`
	Weights       int `json:"weights"`
	MatrixWeights int `json:"matrixWeights"`
	Runs          int `json:"runs"`
	Changes       int `json:"changes"`
	Epochs        int `json:"epochs"`
	SurfaceSize   int `json:"surfaceSize"`
	Text          int `json:"text"`
	Rows          int `json:"rows"`
	Formula       int `json:"formula"`
}

// Thumbnail is a problem's small picture.
type Thumbnail struct {
	// Points are [x, y] or [x, y, class], with x and y from 0 to 1. A file that has none gets its data's.
	Points [][]float64 `json:"points"`
	// Line joins the points.
	Line bool `json:"line,omitempty"`
	// Path is drawn under the points, to tell apart problems on the same data. It is SVG in the unit square, with y downwards.
	Path string `json:"path,omitempty"`
}

// Catalog lists the algorithms, presets and limits.
func Catalog() Offer {
	presets := All()
	for i, p := range presets {
		if given := cmp.Or(p.Thumbnail, &Thumbnail{}); p.Kind == "problem" && given.Points == nil {
			presets[i].Thumbnail = thumbnailOf(*p.Experiment, given.Path)
		}
	}
	offer := Offer{Algorithms: train.Offered(), Presets: presets, Datasets: dataset.Builtins(), Styles: palette.ForPage(), Limits: Limits{
		Layers: experiment.MaxHiddenLayers, Units: experiment.MaxUnits, Weights: experiment.MaxWeights,
		MatrixWeights: experiment.MaxMatrixWeights, Runs: experiment.MaxRuns, Changes: experiment.MaxChanges,
		Epochs: experiment.MaxEpochs, SurfaceSize: experiment.MaxSurfaceSize, Text: experiment.MaxText,
		Rows: dataset.MaxRows, Formula: formula.MaxLength,
	}}
	if err := json.Unmarshal(defaultRuns, &offer.DefaultRuns); err != nil {
		panic("default runs: " + err.Error())
	}
	return offer
}

// thumbnailOf draws the target over a single input, or else the first two inputs.
// Noise is left out, since at this size it would hide the shape.
func thumbnailOf(doc experiment.Document, path string) *Thumbnail {
	if doc.Data == nil {
		return nil
	}
	limit := 60
	if b, _ := dataset.FindBuiltin(doc.Data.Name); b.Noise > 0 && b.Noise < 0.15 {
		if b.Name == "spirals" {
			limit = 120
		}
		doc.Data = &experiment.Data{Name: b.Name, Samples: new(min(limit, b.Samples)), Noise: new(0.0), Features: doc.Data.Features, Parts: doc.Data.Parts, Split: doc.Data.Split}
	}
	plan, err := experiment.Prepare(&doc, experiment.Sources{})
	if err != nil {
		return nil
	}
	data := plan.Data
	share := func(x float64, r [2]float64) float64 {
		if r[0] == r[1] {
			return 0.5
		}
		return math.Round(100*(x-r[0])/(r[1]-r[0])) / 100
	}
	classes := data.ClassNames() != nil
	tile := &Thumbnail{Line: len(data.Columns) == 1 && !classes, Path: path}
	points := experiment.PointsOf(data, limit)
	for i, x := range points.Inputs {
		point := []float64{share(x[0], data.Ranges[0]), share(points.Targets[i][0], data.TargetRanges[0])}
		if len(x) > 1 {
			point[1] = share(x[1], data.Ranges[1])
		}
		if classes {
			point = append(point, points.Targets[i][0])
		} else if len(x) > 1 {
			point = append(point, math.Round(share(points.Targets[i][0], data.TargetRanges[0])))
		}
		tile.Points = append(tile.Points, point)
	}
	return tile
}
