package objective

// ScratchBytes is the most memory that one fork of an objective takes, on at most that many samples.
func ScratchBytes(o Objective, samples int) int {
	if n, ok := o.(*Network); ok {
		return 256 + 18*len(n.Start) + n.Shape.ScratchBytes(samples)
	}
	return 0
}
