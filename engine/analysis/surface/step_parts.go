package surface

import (
	"slices"
)

// Parts names what a picture of the step shows besides the step itself, in the order of its key.
func (s *Step) Parts() []string {
	k, flat := s.Sketch, len(s.Names) == 1
	parts := []string{}
	for _, arrow := range k.Arrows {
		if arrow.Kind != "step" && s.Vector(arrow.Vector) != (Point{}) {
			parts = append(parts, arrow.Kind)
		}
	}
	model, modelled := s.Model()
	modelled = modelled && k.Curve == nil
	for _, part := range []struct {
		name  string
		shown bool
	}{
		{"downhill", k.Gradient != nil && !flat && !slices.Contains(parts, "gradient")},
		{"search", k.Direction != nil && !flat},
		{"model", modelled && model.Bowl()},
		{"saddleModel", modelled && !model.Bowl()},
		{"turn", k.Curve != nil},
		{"sizesBefore", k.StepSizes != nil},
		{"sizes", k.StepSizes != nil},
		{"updates", k.Updates != nil},
	} {
		if part.shown {
			parts = append(parts, part.name)
		}
	}
	return parts
}
