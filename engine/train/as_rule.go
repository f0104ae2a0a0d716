package train

import "strings"

// fullFirstStep is the part of a rule that fromRest replaces by momentum itself.
const fullFirstStep = "if(t == 1, 0, momentum)"

// AsRule writes a first-order algorithm as a rule that reads the same parameters. For any other it is empty.
func (a *Algorithm) AsRule(p Params) string {
	if p.Switch("fromRest") {
		return strings.Replace(a.asRule, fullFirstStep, "momentum", 1)
	}
	return a.asRule
}

// RuleExample is a rule to start from that is not built in.
type RuleExample struct {
	Name   string `json:"name"`
	Rule   string `json:"rule"`
	Params Params `json:"params"`
	// RateKind says what its rate multiplies, so that the page can suit it to the problem.
	RateKind RateKind `json:"rateKind"`
}

// RuleExamples are AdaGrad, a falling rate, and Jacobs's delta-bar-delta.
func RuleExamples() []RuleExample {
	return []RuleExample{
		{"adagrad", "s = s + g^2\nw = w - rate*g/(sqrt(s) + 1e-8)", Params{"rate": 0.3}, PerStep},
		{"falling", "w = w - rate/(1 + t/tau)*g", Params{"rate": 0.1, "tau": 500.0}, PerGradient},
		{"delta-bar-delta", `start r = rate
r = if(g*bar > 0, r + kappa*rate, if(g*bar < 0, (1 - phi)*r, r))
w = w - r*g
bar = (1 - theta)*g + theta*bar`, Params{"rate": 0.1, "kappa": 0.1, "phi": 0.3, "theta": 0.7}, PerGradient},
	}
}
