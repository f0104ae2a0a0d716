package train

var curvature = []*Algorithm{}
