package figure

// surfaceFigures lists the error surface's tabs besides the contour.
func surfaceFigures() []Figure {
	return []Figure{}
}
