package table

import (
	"slices"

	"github.com/bplab/bplab/engine/words"
)

// Match is the column of a file that feeds one of a network's inputs. It is empty if none was found.
type Match struct {
	Column string `json:"column"`
	// By is "name", "position" or "choice".
	By string `json:"by"`

	column *Column
}

// match finds each input by the user's choice, else by its name, else by the order of the columns.
func (t *Table) match(trained Trained, chosen []string) ([]Match, error) {
	matches := make([]Match, len(trained.Columns))
	if len(chosen) > len(matches) {
		return matches, words.New("table.tooManyChosen", "given", len(chosen), "inputs", len(matches))
	}
	taken := map[*Column]bool{}
	take := func(i int, c *Column, by string) { matches[i], taken[c] = Match{c.Name, by, c}, true }
	for i, name := range chosen {
		if c := t.find(name); c != nil {
			take(i, c, "choice")
		} else if name != "" {
			return matches, t.noSuchColumn("columns", name)
		}
	}
	for _, spelling := range []func(string) string{tidy, keyOf} {
		byName := map[string]*Column{}
		for _, c := range slices.Backward(t.Columns) {
			if !c.unnamed {
				byName[spelling(c.Name)] = c
			}
		}
		for i, input := range trained.Columns {
			if c := byName[spelling(input.Name)]; c != nil && matches[i].column == nil && !taken[c] {
				take(i, c, "name")
			}
		}
	}
	var lacking []string
	ordered := t.inOrder(trained, matches)
	for i, input := range trained.Columns {
		if matches[i].column == nil && ordered != nil {
			take(i, ordered[i], "position")
		} else if matches[i].column == nil {
			lacking = append(lacking, input.Name)
		}
	}
	if lacking != nil {
		return matches, words.New("table.otherInputs", "wanted", list(lacking), "found", list(namesOf(t.Columns)))
	}
	return matches, nil
}

// inOrder returns a column for each input, if the file has just as many apart from IDs, remarks
// and the target, and the matches so far agree with their order.
func (t *Table) inOrder(trained Trained, matches []Match) []*Column {
	if !slices.ContainsFunc(matches, func(m Match) bool { return m.column == nil }) {
		return nil
	}
	var measured, numbered []*Column
	for i, c := range t.Columns {
		isTarget := !c.unnamed && slices.ContainsFunc(trained.Targets, func(name string) bool { return keyOf(name) == keyOf(c.Name) })
		if !isTarget && t.reasonToIgnore(i) == "" {
			measured = append(measured, c)
		}
		// Without a header, a file laid out like the training file has the same x2, x3, …
		if c.unnamed && len(numbered) < len(matches) && c.Name == trained.Columns[len(numbered)].Name {
			numbered = append(numbered, c)
		}
	}
	orders := [][]*Column{measured}
	if !slices.ContainsFunc(matches, func(m Match) bool { return m.column != nil }) {
		orders = [][]*Column{t.Columns, measured, numbered}
	}
	for _, order := range orders {
		if slices.EqualFunc(order, matches, func(c *Column, m Match) bool { return m.column == nil || m.column == c }) {
			return order
		}
	}
	return nil
}
