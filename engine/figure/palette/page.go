package palette

// Styles is the palette as the page gets it in the catalogue. The page's colours follow the theme, so they
// are variables of its style sheet, which a test holds to [Run] and [Class].
type Styles struct {
	// Shapes holds the different dashes and markers. Run style i has Shapes[ShapeOf[i % len(ShapeOf)]].
	Shapes  []Shape `json:"shapes"`
	ShapeOf []int   `json:"shapeOf"`
	Curves  Curves  `json:"curves"`
}

// Shape is a run's dash, in line widths, and its marker as an SVG path.
type Shape struct {
	Dash   []float64 `json:"dash"`
	Marker string    `json:"marker"`
}

// Curves says what each dash of the error chart means, in line widths. The training error is solid.
type Curves struct {
	Validation []float64 `json:"validation"`
	Test       []float64 `json:"test"`
	// Mean is that of a population.
	Mean []float64 `json:"mean"`
	// Parts has one for each part of the data, unlike those of the sets, which may be on the same chart.
	Parts [][]float64 `json:"parts"`
	Goal  []float64   `json:"goal"`
}

// CurveDashes returns the dashes of the error chart.
func CurveDashes() Curves {
	return Curves{
		Validation: []float64{5, 2.5}, Test: []float64{1.2, 2.5}, Mean: []float64{2.5, 2.5}, Goal: []float64{4, 3},
		Parts: [][]float64{
			{11, 3}, {6, 2.5, 1.5, 2.5}, {2.5, 5}, {5, 2, 1.2, 2, 1.2, 2}, {1.2, 6}, {9, 2, 3.5, 2}, {1.2, 2, 1.2, 6}, {4, 2, 4, 7},
		},
	}
}

// ForPage returns the styles to send.
func ForPage() Styles {
	styles := Styles{Curves: CurveDashes()}
	for i := range RunStyles {
		styles.Shapes = append(styles.Shapes, Shape{append([]float64{}, Run(i).Dash...), Run(i).Marker.svgPath()})
	}
	for i := range RunStyles * RunStyles {
		styles.ShapeOf = append(styles.ShapeOf, shapeOf(i))
	}
	return styles
}
