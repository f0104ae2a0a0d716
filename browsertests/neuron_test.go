package browsertests

import "testing"

func TestTheNeuronFollowsItsSliders(t *testing.T) {
	p := openLab(t, "/#preset=neuron")
	waitForValue(p, "net", "1.5")
	waitForValue(p, "output", "0.8176")
	before := p.canvasHash(".neuron-chart canvas")

	p.enter(".neuron input[name=threshold]", "1")
	waitForValue(p, "output", "0.5")
	waitForValue(p, "slope", "0.25")
	p.waitForRedraw(".neuron-chart canvas", before)
	p.click(".neuron-gallery [name=step]")
	waitForValue(p, "output", "1")
	waitForValue(p, "slope", "none here")

	slider := ".neuron [data-name=x1] [type=range]"
	p.drag(p.at(slider, 0.75, 0.5), p.at(slider, 0, 0.5))
	waitForValue(p, "net", "−4.5")
	for activation, output := range map[string]string{"sign": "−1", "tanh": "−0.9998", "linear": "−4.5", "relu": "0", "gaussian": "0.00004007"} {
		p.click(".neuron-gallery [name=" + activation + "]")
		waitForValue(p, "output", output)
	}
}
