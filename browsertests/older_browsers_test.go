package browsertests

import "testing"

// without makes the pages that are opened afterwards lack a member, as in an older browser.
func (p *tab) without(member string) *tab {
	p.t.Helper()
	p.beforeEachPage("delete " + member)
	return p
}

func TestABrowserThatIsTooOldIsToldSo(t *testing.T) {
	p := startServer(t).newTab().without("Array.prototype.findLast").open("/class")
	p.waitForText(`#old-browser [lang=en]`, "too old")
	p.waitForText(`#old-browser [lang=zh]`, "版本过旧")
	if p.count("#app *") > 0 {
		t.Error("the page started all the same")
	}
}

func TestMenusAndMessagesShowWithoutPopovers(t *testing.T) {
	p := startServer(t).newTab().without("HTMLElement.prototype.showPopover").open(exportedRace)
	p.click(`.card[data-run="0"] [name=more]`)
	p.click(`.menu [name=duplicate]`)
	p.waitFor(`.card[data-run="2"]`)
	p.click(`[data-panel="error"] button[name="download"]`)
	p.enter(`.export [name=epoch]`, "soon")
	p.click(`.export .toast button`)
	p.waitUntil(`!document.querySelector(".toast")`)
}
