package browsertests

import "testing"

func TestAGenerationIsOpenedUpAndItsPopulationDrawn(t *testing.T) {
	p := openLab(t, presetAt(t, "genetic", 0))
	p.waitUntil(`document.querySelectorAll("[data-name=parents] .genetic-loci").length === 10`)
	p.waitUntil(`document.querySelector(".genetic-population").ariaLabel.includes("10 individuals")`)
	before := p.canvasHash(".genetic-population")
	p.click("[name=step]")
	p.waitForText("[data-panel=genetic] .panel-note", "generation 0 → 1")
	p.waitForRedraw(".genetic-population", before)

	p.enter(".card input[name=mutation]", "0.3")
	p.waitUntil(`document.querySelectorAll("[data-name=children] mark").length > 10`)
	// Exactly the marked bits differ from the crossed string, and the result decodes to the x beside it.
	p.waitUntil(`[...document.querySelectorAll("[data-name=children] tr:has(td)")].every(row => {
		const [crossed, mutated, x] = ["crossed", "mutated", "point"].map(name => row.querySelector("[data-name=" + name + "]"));
		const marked = [...mutated.firstChild.children].every((bit, i) => !!bit.querySelector("mark") === (bit.textContent !== crossed.textContent[i]));
		return marked && Math.abs(-1 + 3 * parseInt(mutated.textContent, 2) / 511 - x.textContent) < 1e-3;
	})`)
	p.click(".genetic-flow [name=cross]")
	p.waitFor("[data-name=children] [data-name=second] .cut")
	p.click(".genetic-flow [name=decode]")
	p.waitForText("[data-name=rule]", "x = -1 + 3 k / 511")
	for _, algorithm := range []string{"lm", "perceptron", "rbf-fit"} {
		if p.count(".card option[value="+algorithm+"]") > 0 {
			t.Errorf("a formula is offered %s", algorithm)
		}
	}
}

func TestGABPRacesThePlainStartAtEqualCost(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"name": "two-steps"}, "stop": {"epochs": 100},
		"network": {"hidden": [{"units": 2}], "weights": [4, 4, 7, -7, 1, 0.5, 0], "train": [2, 3]},
		"runs": [{"algorithm": "gd", "params": {"rate": 2}}]}`, 10))
	p.click(".card [name=more]")
	pressInSheet(p, "[name=search]")
	// Twenty to begin with, and nineteen new ones in each of ten generations.
	p.waitForText("[data-name=search-note]", "at a cost of 210")
	p.waitUntil(`document.querySelector(".genetic-population").ariaLabel.includes("20 individuals")`)
	pressInSheet(p, "[name=race-random]")
	inExperiment(p, `e.runs[1].stop.epochs === 100 + 210 / 2 && !e.runs[1].search`)
	p.waitFor("[data-panel=error][data-tab=cost]")
}

func TestARunKeepsItsSearchInItsNameUnderAnotherAlgorithm(t *testing.T) {
	p := openLab(t, presetAt(t, "ga-bp", 10))
	p.choose(`.card[data-run="1"] [name=algorithm]`, "lm")
	p.waitForText("[data-panel=error]", "GA-BP · Levenberg-Marquardt")
}
