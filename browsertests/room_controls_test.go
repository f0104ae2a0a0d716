package browsertests

import "testing"

// The page and the server each decide what a control may change, and must agree.
func TestRoomAcceptsWhatEachOpenControlDoes(t *testing.T) {
	server := startServer(t, "--public-url", "{lan}")
	teacher := server.newTab().open(teacherLink(server))
	teacher.click(`[name=open-room]`)
	p := server.newTab().open(invitation(teacher))
	p.click(`[name=join]`)

	click := func(selector string) func() { return func() { p.click(selector) } }
	for _, c := range []struct {
		kind, control string
		edits         []func()
	}{
		{"challenge", "algorithm", []func(){func() { p.choose(`[name=algorithm]`, "lm") }, func() { p.choose(`[name=algorithm]`, "adam") }}},
		{"challenge", "rule", []func(){func() {
			p.click(`.card [name=more]`)
			p.click(`[name=open-as-rule]`)
		}, func() { p.fill(`textarea[name=rule]`, "w = w - step*sign(g)") }}},
		{"challenge", "start", []func(){click(`[name=new-start]`), func() { p.drag(p.at(`.surface-start`, 0.5, 0.5), p.at(`.surface-grid`, 0.4, 0.4)) }}},
		{"challenge", "network", []func(){func() { p.choose(`[name=activation]`, "logistic") }, click(`[name=more-units]`), click(`[name=add-layer]`)}},
		{"challenge", "mode", []func(){func() {
			p.click(`[data-name=mode] [data-value=steer]`)
			p.enter(`[name=epoch]`, "10")
			labWaitForEpoch(p, 10)
			p.enter(`.slider[data-name=rate] input.number`, "3")
		}}},
		{"explore", "stop", []func(){func() { p.enter(`[name=goal]`, "0.01") }, func() { p.choose(`[name=loss]`, "sse") }}},
		{"explore", "runs", []func(){click(`[name=add-run]`), click(`[name=zoom-in]`)}},
		{"explore", "problem", []func(){func() {
			p.click(`[name=more-problems]`)
			p.click(`[data-problem=xor]`)
		}}},
	} {
		p.waitFor(`[data-mode=follow]`)
		teacher.click(`[name=` + c.kind + `]`)
		teacher.click(`[name=allow-` + c.control + `]`)
		teacher.click(`[name=begin]`)
		p.waitFor(`[data-mode=` + c.kind + `] .surface-runs`)
		for i, edit := range c.edits {
			before := eval[string](p, `JSON.stringify(`+labStore+`.accepted)`)
			edit()
			p.waitUntil(`document.querySelector(".toast.error") || JSON.stringify(`+labStore+`.accepted) !== $0`, before)
			if p.count(`.toast.error`) > 0 {
				t.Fatalf("%s, edit %d: %s", c.control, i+1, p.text(`.toast.error`))
			}
		}
		teacher.click(`[name=call-back]`)
	}
}
