package browsertests

import "testing"

func TestNumberBoxesReadCommasAndShowTheirWholeValue(t *testing.T) {
	const rate = `.card[data-run="0"] input[name=rate]`
	p := openLab(t, "/#preset=local-minimum&paused")
	for _, onPhone := range []bool{false, true} {
		if onPhone {
			p.phone()
		}
		for typed, shown := range map[string]string{"0,0063": "0.0063", "１。６３９ｅ−２８": "1.639e-28"} {
			p.enter(rate, typed)
			p.waitUntil(`document.querySelector($0).value === $1 && `+labStore+`.plan.document.runs[0].params.rate === +$1`, rate, shown)
			if eval[bool](p, `(box => box.scrollWidth > box.clientWidth)(document.querySelector($0))`, rate) {
				t.Errorf("%s is clipped; on a phone: %v", shown, onPhone)
			}
		}
	}
	before := p.text(rate)
	p.enter(rate, "1,000")
	p.waitForText(".toast", "Type 1000 for the whole number, or 1,0000 for the decimal")
	if now := p.text(rate); now != before {
		t.Errorf("an ambiguous number changed the rate from %s to %s", before, now)
	}
	p.enter(`.sidebar [name=epochs]`, "1,200")
	p.waitUntil(labStore + `.plan.document.stop.epochs === 1200`)
}
