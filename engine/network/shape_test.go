package network

import (
	"slices"
	"testing"
)

func TestWeightListIsMatrixThenBiasesLayerByLayer(t *testing.T) {
	shape := Shape{3, []Layer{{2, Tanh}, {1, Linear}}}
	want := []Place{
		{0, 0, 0}, {0, 0, 1}, {0, 0, 2}, {0, 1, 0}, {0, 1, 1}, {0, 1, 2}, {0, 0, Bias}, {0, 1, Bias},
		{1, 0, 0}, {1, 0, 1}, {1, 0, Bias},
	}
	if shape.WeightCount() != len(want) || shape.String() != "3-2-1" {
		t.Fatalf("%s has %d weights", shape, shape.WeightCount())
	}
	for position, place := range want {
		if got := shape.Locate(position); got != place {
			t.Errorf("Locate(%d) = %v, want %v", position, got, place)
		}
		if got := shape.Position(place.Layer, place.Unit, place.Input); got != position {
			t.Errorf("Position(%v) = %d, want %d", place, got, position)
		}
		if shape.IsBias(position) != (place.Input == Bias) {
			t.Errorf("IsBias(%d) is wrong", position)
		}
	}
	other := Shape{3, slices.Clone(shape.Layers)}
	if !shape.Equal(other) {
		t.Error("a copy is not equal")
	}
	if other.Layers[0].Activation = ReLU; shape.Equal(other) {
		t.Error("another activation is equal")
	}
}
