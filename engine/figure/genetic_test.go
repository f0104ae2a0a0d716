package figure

import (
	"strings"
	"testing"
)

func TestSpellingMarksTheCutAndTheMutations(t *testing.T) {
	if got := spell(strings.Split("101100", ""), 3, 2, []int{4}); got != "10|1 1[0]0" {
		t.Errorf("got %s", got)
	}
}
