package figure

// courseFigures lists the figures of the neuron, the perceptron and the step by hand.
func courseFigures() []Figure {
	return []Figure{}
}
