package browsertests

import (
	"os"
	"testing"
)

func TestRefusalsUseTheWordsOnTheScreen(t *testing.T) {
	const backwards = `{"version":1,"function":{"formula":"x^2","ranges":[[9,5]]},"runs":[{"algorithm":"gd"}]}`
	p := dataOpen(startServer(t).newTab())
	p.expectError("Failed to load resource")
	p.enter(`dialog [aria-label="Lowest x"]`, "9")
	p.click("dialog [name=fit]")
	p.waitForText("dialog .refusal", "The range of x cannot be 9 to 2.")

	// Whoever wrote a file needs the path.
	p.upload("[name=table]", p.file("backwards.json", backwards))
	p.waitForText("dialog", "function.ranges[0] is [9 5]")

	table := p.file("table.csv", "a,b\n1.5,2\n2.5,3\n0.5,7\n")
	p.upload("[name=table]", table)
	p.waitFor(".data-counts")
	must(t, os.Remove(table))
	p.click("[name=train]")
	p.waitForText("dialog .refusal", "changed or moved")

	p.upload("[name=table]", p.file("other.csv", "a,c\n1.5,2\n2.5,3\n0.5,7\n"))
	p.waitFor(`[aria-label="Use of column c"]`)
	p.server.kill()
	p.click("[name=train]")
	p.waitForText("dialog .refusal", "The server cannot be reached. Check")

	p.expectError("Failed to fetch")
	p.run(`document.querySelector("dialog[open]").close()`)
	p.click("[name=export]")
	p.waitForText(".toast", "the server cannot be reached")
}
