package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
)

func init() {
	add(Define(Spec[unitsOptions, unitPictures]{
		Name: "network.units", Class: pool.Picture, Secondary: true, Bytes: Sizes.RoughPicture, Draw: drawUnits,
		Key: func(in Input[unitsOptions]) string { return Key(networkKey(in), isRough(in)) },
	}))
}

type unitsOptions struct {
	ofRun
	// Limit is the number of units that the page has room for in a column.
	Limit int
}

type unitPictures struct {
	Dimensions int `json:"dimensions"`
	// FullWeight is the size of weight that gets the widest link.
	FullWeight Number `json:"fullWeight"`
	// Counts are the units pictured in each column, the inputs' first. The rest goes unit by unit in that order.
	Counts []int `json:"counts"`
	// Heights are a curve's points or a histogram's bars, from 0 to 99. Two inputs get an image with the squares side by side.
	Heights [][]int `json:"heights,omitempty"`
	// Seen is each unit's lowest and highest output, left out while they change.
	Seen []Numbers `json:"seen,omitempty"`
}

// drawUnits is the small picture on each unit of the network diagram.
func drawUnits(ctx context.Context, c *Canvas, in Input[unitsOptions]) (Result[unitPictures], error) {
	model, err := modelOf(in.Scene, in.Options.Run)
	if err != nil {
		return Result[unitPictures]{}, err
	}
	data, rough := model.Coding.Data, isRough(in)
	model.Keep = keepLattices(c, in.Scene)
	size, bands := []int{12, 48, 32}[output.Dimensions(data)], 15
	if rough {
		size, bands = []int{12, 20, 12}[output.Dimensions(data)], 7
	}
	units, err := model.Units(ctx, output.Window(data, 1), size, min(max(in.Options.Limit, 1), 32))
	if err != nil {
		return Result[unitPictures]{}, err
	}
	pictures := unitPictures{Dimensions: units.Dimensions, FullWeight: Number(model.FullWeight())}
	for _, column := range units.Columns {
		pictures.Counts = append(pictures.Counts, len(column))
		for _, unit := range column {
			if units.Dimensions < 2 {
				pictures.Heights = append(pictures.Heights, unitHeights(unit, units.Dimensions == 1))
			}
			if !rough {
				pictures.Seen = append(pictures.Seen, unit.Seen[:])
			}
		}
	}
	if units.Dimensions < 2 {
		return Result[unitPictures]{Data: pictures}, nil
	}
	return Result[unitPictures]{pictures, []*compact.Picture{compact.NewPicture(units.Image(bands))}}, nil
}

func unitHeights(unit output.Unit, curve bool) []int {
	heights := make([]int, len(unit.Values))
	for i, share := range unit.Values {
		if curve {
			share = unit.Range.Share(share)
		}
		if share > 0 { // false for NaN
			heights[i] = int(math.Round(99 * min(share, 1)))
		}
	}
	return heights
}
