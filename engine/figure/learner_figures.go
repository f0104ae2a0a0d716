package figure

// learnerFigures lists the figures of the genetic search and the applications.
func learnerFigures() []Figure {
	return []Figure{}
}
