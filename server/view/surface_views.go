package view

// surfaceViews lists the views of the error surface.
func surfaceViews() []View {
	return []View{surfaceView(), surfacePointView(), surfacePlaneView(), surfaceLineView(), surfaceStepView()}
}
