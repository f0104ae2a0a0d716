package view

// studyViews lists the views of studies.
func studyViews() []View { return nil }
