package lesson

import (
	"regexp"
	"testing"
)

func FuzzLoad(f *testing.F) {
	f.Add(halving, halvingInChinese)
	f.Add(halving+"\n## More\n```lab\npreset: xor\nvariants: {v: {run1.seed: 2}}\nshow: v\noptions: {surface.tab: 3d}\n"+
		"settings: [{path: seed, range: [1, 9], whole: true}, {path: loss, choices: [mse, sse], names: [a, b]}]\n```\n", halvingInChinese+"## 更多\n")
	f.Fuzz(func(t *testing.T, english, chinese string) {
		library := load("a.md", english, "a.zh.md", chinese)
		if (library.Lessons == nil) == (library.Mistakes == nil) {
			t.Fatalf("got %v with %v", library.Lessons, library.Mistakes)
		}
		wrong := mistakes(library.Mistakes)
		for _, l := range library.Lessons {
			l.proofread(library, &wrong)
		}
		for _, mistake := range wrong {
			if mistake.Line < 1 || mistake.File == "" {
				t.Errorf("%v has no place", mistake)
			}
		}
	})
}

func FuzzMarkdown(f *testing.F) {
	f.Add("**注意：**学习率 [a](#b/c) `$`\n\n| $|w|$ | b |\n|---|---|\n| \\$5 | {{1}} |\n\n> $$a\n> - b\n> $$\n\n```\n$$\n```\n")
	unsafe := regexp.MustCompile(`(?i)<(script|img)|href="(javascript|data):`)
	f.Fuzz(func(t *testing.T, text string) {
		if html := toHTML(text); unsafe.MatchString(html) {
			t.Fatalf("%q gives %s", text, html)
		}
		passage{source: text}.proofread(&Library{}, &mistakes{})
	})
}
