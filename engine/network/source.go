package network

import _ "embed" // for BackpropSource

// BackpropSource is the text of backprop.go, which the lesson on backpropagation shows.
//
//go:embed backprop.go
var BackpropSource string
