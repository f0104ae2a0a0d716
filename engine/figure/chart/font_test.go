package chart

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/traditionalchinese"
	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/words"
)

func missingFrom(text string) string {
	var p speller
	p.width(text)
	return string(p.missing)
}

func TestFontHasEveryCharacterOfTheCataloguesAndTheLessonsTitles(t *testing.T) {
	texts := map[string]string{"signs": "₀₉⁰⁻ᵀᵢⱼ−×·∇∂Σ√≤≥≈∞→′±½ηαμσδΔ…–‖éłабあ鸢尾℃℉Ⅴ㎡x̂ȳǎǚ\u200b"}
	for _, lang := range words.Languages() {
		for id, entry := range words.Catalogue(lang) {
			texts[fmt.Sprint(lang, " ", id)] = fmt.Sprint(entry)
		}
	}
	lessons, _ := filepath.Glob("../../../web/lessons/*.md")
	for _, path := range lessons {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = fmt.Sprint(regexp.MustCompile(`(?m)^(#+ |title:).*`).FindAllString(string(content), -1))
	}
	if len(lessons) == 0 {
		t.Error("found no lessons")
	}
	for name, text := range texts {
		if missing := missingFrom(text); missing != "" {
			t.Errorf("%s: the font lacks %s", name, missing)
		}
	}
}

func TestFontHasBig5sCommonCharacters(t *testing.T) {
	var common []rune
	for code := 0xA440; code <= 0xC67E; code++ {
		if text, _ := traditionalchinese.Big5.NewDecoder().String(string([]byte{byte(code >> 8), byte(code)})); isHan([]rune(text)[0]) {
			common = append(common, []rune(text)[0])
		}
	}
	if missing := missingFrom(string(common) + "裏綫爲鉬釩"); len(common) != 5401 || missing != "" {
		t.Errorf("of %d characters the font lacks %s", len(common), missing)
	}
}

func TestNoCharacterIsDrawnBlank(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	var p speller
	for r := rune(0x21); r <= 0xFFFF; r++ {
		if p.index(r) != 0 && !unicode.IsSpace(r) && !unicode.In(r, unicode.Cf, unicode.Cc) && len(p.outline(string(r), vg.Point{}, 1)) == 0 {
			t.Errorf("%c, U+%04X, is blank", r, r)
		}
	}
}

func TestAFractionHasBothItsNumbers(t *testing.T) {
	var p speller
	for _, fraction := range "½¼¾⅓⅔⅛⅜⅝⅞" {
		width, above, below := vg.Length(p.width(string(fraction))), 0, 0
		for _, part := range p.outline(string(fraction), vg.Point{}, 1) {
			if part.Pos.X < 0.35*width && part.Pos.Y > 0.4 {
				above++
			} else if part.Pos.X > 0.65*width && part.Pos.Y < 0.3 {
				below++
			}
		}
		if above == 0 || below == 0 {
			t.Errorf("%c has %d points above its stroke and %d below", fraction, above, below)
		}
	}
}

func TestAnApostropheIsNarrow(t *testing.T) {
	var p speller
	if apostrophe, letter := p.width("’"), p.width("n"); apostrophe > letter/2 || p.width("“") > letter {
		t.Errorf("it is %.2f wide, and an n %.2f", apostrophe, letter)
	}
}
