package surface

import (
	"math"
	"slices"
)

// Contour traces the lines along which the surface has one height, by marching squares.
// A closed line ends where it began. Cells with a corner that is not finite are left out.
func (g *Grid) Contour(height float64) [][]Point {
	next, entered := map[edge]edge{}, map[edge]bool{}
	var starts []edge
	for row := range g.Rows - 1 {
		below, above := g.Values[row*g.Columns:][:g.Columns], g.Values[(row+1)*g.Columns:][:g.Columns]
		for column := range g.Columns - 1 {
			high := below[column] >= height
			if high == (below[column+1] >= height) && high == (above[column] >= height) && high == (above[column+1] >= height) {
				continue
			}
			g.crossCell(row*g.Columns+column, height, func(in, out edge) {
				next[in], entered[out] = out, true
				starts = append(starts, in)
			})
		}
	}
	// Open lines go first, each from its own beginning; whatever is left then is closed.
	open := slices.DeleteFunc(slices.Clone(starts), func(e edge) bool { return entered[e] })
	var lines [][]Point
	for _, at := range append(open, starts...) {
		var line []Point
		for to, ok := next[at]; ok; to, ok = next[at] {
			line = append(line, g.crossing(at, height))
			delete(next, at)
			at = to
		}
		if line != nil {
			lines = append(lines, g.simplify(append(line, g.crossing(at, height))))
		}
	}
	return lines
}

// edge joins two neighbouring grid points, the lower index first.
type edge [2]int

// crossCell reports the pieces of contour in the cell above and right of a point, each with the lower heights on the same side.
func (g *Grid) crossCell(corner int, height float64, piece func(in, out edge)) {
	corners := [4]int{corner, corner + 1, corner + 1 + g.Columns, corner + g.Columns}
	var high [4]bool
	middle := 0.0
	for i, c := range corners {
		high[i] = g.Values[c] >= height
		middle += g.Values[c] / 4
	}
	if math.IsNaN(middle) {
		return
	}
	side := func(i int) edge {
		a, b := corners[i%4], corners[(i+1)%4]
		return edge{min(a, b), max(a, b)}
	}
	// Where opposite corners are high, the middle decides which way round the pieces pair up.
	turn := 1
	if middle >= height {
		turn = 3
	}
	for in := range 4 {
		if high[in] || !high[(in+1)%4] {
			continue
		}
		out := in + turn
		for !high[out%4] || high[(out+1)%4] {
			out += turn
		}
		piece(side(in), side(out))
	}
}

func (g *Grid) crossing(e edge, height float64) Point {
	share := Range{g.Values[e[0]], g.Values[e[1]]}.Share(height)
	a, b := g.point(e[0]), g.point(e[1])
	return Point{Range{a[0], b[0]}.At(share), Range{a[1], b[1]}.At(share)}
}

// simplify drops the points that move a line by less than can be seen (Douglas and Peucker's method).
func (g *Grid) simplify(line []Point) []Point {
	const invisible = 2e-4 // of the window
	offset := func(p Point) (x, y float64) {
		return (p[0] - line[0][0]) / g.X.Span(), (p[1] - line[0][1]) / g.Y.Span()
	}
	last := len(line) - 1
	endX, endY := offset(line[last])
	length := max(endX*endX+endY*endY, 1e-300)
	farthest, distance := 0, invisible*invisible
	for i := 1; i < last; i++ {
		x, y := offset(line[i])
		along := min(max((x*endX+y*endY)/length, 0), 1)
		x, y = x-along*endX, y-along*endY
		if x*x+y*y > distance {
			farthest, distance = i, x*x+y*y
		}
	}
	if farthest == 0 {
		return []Point{line[0], line[last]}
	}
	return append(g.simplify(line[:farthest+1]), g.simplify(line[farthest:])[1:]...)
}
