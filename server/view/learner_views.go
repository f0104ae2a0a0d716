package view

// learnerViews lists the views of radial basis networks, genetic search and the applications.
func learnerViews() []View { return nil }
