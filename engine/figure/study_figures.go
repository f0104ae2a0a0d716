package figure

// studyFigures lists the figures of the studies.
func studyFigures() []Figure {
	return []Figure{}
}
