package surface

import "math"

// Contour traces the lines along which the surface has one height, by marching squares.
// A closed line ends where it began. Cells with a corner that is not finite are left out.
func (g *Grid) Contour(height float64) [][]Point { return g.ContourWithin(height, Invisible) }

// Invisible is the share of a window by which a line may be off, however large it is drawn.
const Invisible = 2e-4

// ContourWithin is Contour with as few points as keep each line within a share of the window.
func (g *Grid) ContourWithin(height, tolerance float64) (lines [][]Point) {
	pieces := g.pieces(height)
	var line []Point
	// Open lines go first, each from its own beginning; whatever is left then is closed.
	for _, closed := range []bool{false, true} {
		for i := range pieces {
			p := &pieces[i]
			if p.traced || p.entered && !closed {
				continue
			}
			for line = append(line[:0], g.crossing(p.in, height)); p != nil && !p.traced; p = p.next {
				line, p.traced = append(line, g.crossing(p.out, height)), true
			}
			lines = append(lines, g.simplify([]Point{line[0]}, line, tolerance))
		}
	}
	return lines
}

// edge joins two neighbouring grid points, the lower index first.
type edge [2]int

// piece is the part of a contour that lies in one cell.
type piece struct {
	in, out         edge
	next            *piece
	entered, traced bool
}

// pieces finds those of a contour, row by row, and links each to the next.
func (g *Grid) pieces(height float64) []piece {
	pieces := make([]piece, 0, 2*g.Columns)
	for row := range g.Rows - 1 {
		below, above := g.Values[row*g.Columns:][:g.Columns], g.Values[(row+1)*g.Columns:][:g.Columns]
		for column := range g.Columns - 1 {
			high := below[column] >= height
			if high != (below[column+1] >= height) || high != (above[column] >= height) || high != (above[column+1] >= height) {
				g.crossCell(row*g.Columns+column, height, func(in, out edge) { pieces = append(pieces, piece{in: in, out: out}) })
			}
		}
	}
	// A piece's neighbours are at most a row away, and so are near it in the list.
	for i := range pieces {
		p := &pieces[i]
		for j := i + 1; j < len(pieces) && pieces[j].in[0] <= p.in[0]+2*g.Columns+1; j++ {
			q := &pieces[j]
			if p.out == q.in {
				p.next, q.entered = q, true
			}
			if q.out == p.in {
				q.next, p.entered = p, true
			}
		}
	}
	return pieces
}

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

// simplify appends the line after its first point, less the points that move it by less than a share of the window
// (Douglas and Peucker's method).
func (g *Grid) simplify(kept, line []Point, tolerance float64) []Point {
	width, height := g.X.Span(), g.Y.Span()
	offset := func(p Point) (x, y float64) { return (p[0] - line[0][0]) / width, (p[1] - line[0][1]) / height }
	last := len(line) - 1
	endX, endY := offset(line[last])
	length := max(endX*endX+endY*endY, 1e-300)
	farthest, distance := 0, tolerance*tolerance
	for i := 1; i < last; i++ {
		x, y := offset(line[i])
		along := min(max((x*endX+y*endY)/length, 0), 1)
		x, y = x-along*endX, y-along*endY
		if x*x+y*y > distance {
			farthest, distance = i, x*x+y*y
		}
	}
	if farthest == 0 {
		return append(kept, line[last])
	}
	return g.simplify(g.simplify(kept, line[:farthest+1], tolerance), line[farthest:], tolerance)
}
