package view

// courseViews lists the views of the neuron, the perceptron and the walkthrough.
func courseViews() []View {
	return []View{neuronView(), activationsView(), perceptronView(), walkthroughView(), followedWalkthroughView()}
}
