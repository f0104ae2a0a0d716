package lesson

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		`$a_1 * b_2 * c < d$`:              `<span class="tex">a_1 * b_2 * c &lt; d</span>`,
		"$$a \\\\\nb$$ c":                  "<span class=\"tex display\">a \\\\\nb</span> c",
		"from $5 to $6":                    "from $5 to $6",
		`\$x$ and ` + "`$y$`":              "$x$ and <code>$y$</code>",
		"and\n$x$":                         "and\n" + `<span class="tex">x</span>`,
		"<script>alert(1)</script>":        "&lt;script&gt;alert(1)&lt;/script&gt;",
		`a <img src=x onerror="f()">`:      "a &lt;img src=x onerror=&quot;f()&quot;&gt;",
		"a[b](javascript:f())":             "a",
		"a[b](java&#115;cript:f())":        "a",
		"a<JavaScript:f()>":                "a",
		"a[b]\n\n[b]: data:text/html,x":    "a",
		"a![b](https://example.org/b.png)": "a",
		"[b](#momentum/escape)":            `<a href="#momentum/escape">b</a>`,
	} {
		if got := inlineHTML(source); got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func TestNoTextMakesAnyOtherTag(t *testing.T) {
	pieces := []string{
		"<", ">", `"`, "'", "script", "<a href=", "<!--", "[x]", "(", ")", "javascript:", "https://a.b/", "#", "!", "$", "$$",
		"\\", "`", "```", "\n", "\n\n", " ", "&#x3c;", " onclick=", "|", "---", "*", "[x]: ", "</span>",
	}
	tag := regexp.MustCompile(`<[^>]*>?`)
	allowed := regexp.MustCompile(`^</?(p|em|strong|code|pre|ul|ol|li|hr|br|h\d|blockquote|table|thead|tbody|tr|th|td|span|a)` +
		`( (class|style|title|start)="[^"<]*"| href="(https://|#|mailto:)[^"<]*")*>$`)
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 30).Draw(t, "source"), "")
		for _, found := range tag.FindAllString(toHTML(source), -1) {
			if !allowed.MatchString(found) {
				t.Fatalf("%q gives %s", source, found)
			}
		}
	})
}
