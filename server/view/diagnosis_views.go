package view

// diagnosisViews lists the views of why a run is where it is.
func diagnosisViews() []View { return nil }
