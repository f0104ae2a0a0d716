package formula

// barOpens decides a bar that follows a value: it closes in |x|y, and opens in |2|x| - 1|.
// The bars still to come must pair up, and where they can either way the formula is refused.
func (p *parser) barOpens() bool {
	if p.openBars == 0 || !p.ahead(1).startsFactor() {
		return p.openBars == 0
	}
	all, must, may := p.laterBars()
	switch opens := (all + 1 - p.openBars) / 2; {
	case opens <= must:
		return false
	case opens <= must+may:
		p.fail(p.peek(), "formula.twoWays.bars")
		return false
	}
	return true
}

// laterBars counts the bars after the next one inside the present brackets: all of them, those that
// must open because no value comes before them, and those that may because one comes after them too.
func (p *parser) laterBars() (all, must, may int) {
	afterValue, undecided, depth := false, 0, 0
	for _, t := range p.tokens[p.next+1:] {
		if depth == 0 && t.kind == bar {
			if all++; afterValue {
				undecided++
			} else {
				must++
			}
			continue
		}
		if t.startsFactor() {
			may += undecided
		}
		afterValue, undecided = t.endsFactor(), 0
		if depth += nesting(t); depth < 0 || depth == 0 && t.text == "," {
			break
		}
	}
	return all, must, may
}
