package view

// surfaceViews lists the views of the error surface.
func surfaceViews() []View { return nil }
