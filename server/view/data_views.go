package view

// dataViews lists the views of the data and its predictions.
func dataViews() []View { return nil }
