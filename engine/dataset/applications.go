package dataset

var applications = []Builtin{}
