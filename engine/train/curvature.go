package train

// curvature lists the algorithms that heed how the slope changes. In their files s is the last
// step, y the last change of g, g₀ the last gradient and p the direction to search.
var curvature = []*Algorithm{
	&fletcherReevesGradients, &PolakRibiere, &powellBealeGradients, &SCG,
	&BFGS, &oneStepSecant, &newtonsMethod, &levenbergMarquardt,
}

// largestSketched is the most weights for which a Sketch is given what takes a factorisation.
const largestSketched = 200
