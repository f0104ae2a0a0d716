package view

// outputViews lists the views of what a network has learned.
func outputViews() []View { return []View{outputView(), answerView(), unitsView()} }
