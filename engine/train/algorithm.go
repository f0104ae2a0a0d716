// Package train holds the learning algorithms, one a file, and the loop that steps them.
// Throughout, w is the vector of trained weights, E the error and g its gradient.
package train

import (
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/train/rule"
)

// Algorithm declares a way to train. Validation, the page's sliders and the reference page
// all come from this declaration.
type Algorithm struct {
	Name   string `json:"name"`
	Matlab string `json:"matlab,omitempty"`
	// Aliases are further names accepted in an experiment.
	Aliases []string `json:"-"`
	// Formula is the rule in one line of plain text.
	Formula   string  `json:"formula"`
	Family    Family  `json:"family"`
	Needs     Needs   `json:"needs"`
	Params    []Param `json:"params"`
	Traits    `json:"traits"`
	Suggested SuggestedRate `json:"suggested,omitzero"`
	// RemedyFor is the trouble for which a verdict offers this algorithm, if any.
	RemedyFor Trouble `json:"-"`
	// Searches is the name of a run whose start this algorithm has chosen, if it can do that.
	Searches string `json:"searches,omitempty"`
	// Gauge is the symbol of the number that the method adapts, if it is Gauged.
	Gauge string `json:"gauge,omitempty"`
	// Stores is how many numbers the method must keep for n weights, besides the weights themselves.
	Stores func(n int, p Params) int `json:"-"`
	// New makes the method's memory for n trained weights.
	New func(n int) Method `json:"-"`
	// asRule is a first-order step in the language of package rule, with the same parameters.
	asRule string
	// work replaces the usual estimate of EpochWork.
	work func(n, pass float64, p Params) float64
	// rule is that of an algorithm which is Written.
	rule *rule.Rule
}

// Family groups algorithms in menus.
type Family string

// The families, in the order of the course.
const (
	FirstOrder Family = "first-order"
	Conjugate  Family = "conjugate"
	Curvature  Family = "curvature"
	Other      Family = "other"
)

// Needs says what an algorithm can be used on.
type Needs struct {
	// Gradient rules out step and sign units on the way from a trained weight to the output.
	Gradient bool `json:"gradient,omitempty"`
	// Network rules out a typed function.
	Network bool `json:"network,omitempty"`
	// SquaredLoss rules out cross-entropy, a typed function and shared biases.
	SquaredLoss bool `json:"squaredLoss,omitempty"`
	// Matrix marks a method that keeps n×n numbers, and so has a lower limit on trained weights.
	Matrix bool `json:"matrix,omitempty"`
	// ThresholdOutput asks for a step or sign output layer, which alone trains.
	ThresholdOutput bool `json:"thresholdOutput,omitempty"`
	// Radial asks for one gaussian layer and a linear output.
	Radial bool `json:"radial,omitempty"`
}

// Method is an algorithm's memory during one run.
type Method interface {
	// Tune is called before the first step and at each change, with all parameters and
	// with those just set (at first, all). Memory is kept.
	Tune(all, changed Params)
	// Step makes one epoch.
	Step(s *State)
	// Clone returns a copy that shares nothing that Step changes.
	Clone() Method
}

// Gauged is a Method that adapts a number worth charting, such as the rate or μ.
type Gauged interface{ Gauge() float64 }

// Forgetful is a Method whose memory describes one error surface. It is told when training
// switches to another part of the data.
type Forgetful interface{ Forget(s *State) }

// A starter chooses its own point for epoch 0.
type starter interface{ start(s *State) }

// Algorithms lists every built-in algorithm in the order of the course.
func Algorithms() []*Algorithm { return slices.Concat(firstOrder, curvature, otherLearners) }

// Offered lists what a run may name: the built-in algorithms, and a rule of the user's own.
func Offered() []*Algorithm { return slices.Insert(Algorithms(), len(firstOrder), &writtenRule) }

var firstOrder = []*Algorithm{
	&gradientDescent, &momentumDescent, &heavyBallDescent, &nesterovDescent,
	&adaptiveRate, &adaptiveMomentum, &resilientDescent, &rmspropDescent, &adamDescent,
}

// curvature lists the algorithms that heed how the slope changes. In their files s is the last
// step, y the last change of g, g₀ the last gradient and p the direction to search.
var curvature = []*Algorithm{
	&fletcherReevesGradients, &polakRibiereGradients, &powellBealeGradients, &scaledGradients,
	&quasiNewton, &oneStepSecant, &newtonsMethod, &levenbergMarquardt, &bayesianRegularisation,
}

var otherLearners = []*Algorithm{&perceptronRule, &hebbRule, &radialFit, &geneticSearch, &particleSwarm}

// Find looks an algorithm up by our name or MATLAB's, in any letter case, and returns nil if there is none.
func Find(name string) *Algorithm {
	for _, a := range Offered() {
		if isCalled(name, a.Name, a.Matlab) || isCalled(name, a.Aliases...) {
			return a
		}
	}
	return nil
}

func isCalled(name string, names ...string) bool {
	return name != "" && slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}

// vectors is Stores for a method that keeps count vectors as long as the weights.
func vectors(count int) func(int, Params) int { return func(n int, _ Params) int { return count * n } }
