package dataset

import (
	_ "embed"
	"encoding/json"
)

var (
	// R. A. Fisher, 1936, as scikit-learn distributes it.
	//go:embed measured/iris.json
	irisRows []byte
	// M. Forina and others, from the UCI repository, as scikit-learn distributes it.
	//go:embed measured/wine.json
	wineRows []byte
)

var measured = []Builtin{embedded("iris", irisRows), embedded("wine", wineRows)}

func embedded(name string, content []byte) Builtin {
	return fixed(name, func() (rows Rows) {
		if err := json.Unmarshal(content, &rows); err != nil {
			panic(err)
		}
		return rows
	})
}
