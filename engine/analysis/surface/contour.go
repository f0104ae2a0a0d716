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
	line := make([]Point, 0, len(pieces)+1)
	// Open lines go first, each from its own beginning; whatever is left then is closed.
	for _, closed := range []bool{false, true} {
		for i, first := range pieces {
			if first.traced || first.entered && !closed {
				continue
			}
			line = append(line[:0], g.crossing(first.in, height))
			for at := int32(i); at >= 0 && !pieces[at].traced; at = pieces[at].next {
				line, pieces[at].traced = append(line, g.crossing(pieces[at].out, height)), true
			}
			lines = append(lines, g.simplify(append(make([]Point, 0, min(len(line), 16)), line[0]), line, tolerance))
		}
	}
	return lines
}

// edge joins two neighbouring grid points, the lower index first.
type edge [2]int32

// piece is the part of a contour that lies in one cell.
type piece struct {
	in, out edge
	// next is the index of the piece that it leads to, or -1.
	next            int32
	entered, traced bool
}

// pieces finds those of a contour, row by row, and links each to the next.
func (g *Grid) pieces(height float64) []piece {
	pieces := make([]piece, 0, 3*g.Columns)
	// A cell's neighbours so far are those on its left and below it. firstIn has the first piece of each column's latest cell.
	firstIn := make([]int32, g.Columns)
	for row := range g.Rows - 1 {
		below, above := g.Values[row*g.Columns:][:g.Columns], g.Values[(row+1)*g.Columns:][:g.Columns]
		left := highCorners(below[0], above[0], height)
		for column := 1; column < len(below); column++ {
			right := highCorners(below[column], above[column], height)
			if left != right || right == 1 {
				first := int32(len(pieces))
				pieces = g.crossCell(pieces, row*g.Columns+column-1, height)
				link(pieces, firstIn[column-1], first)
				link(pieces, firstIn[column], first)
				firstIn[column] = first
			}
			left = right
		}
	}
	return pieces
}

func highCorners(below, above, height float64) (count int) {
	if below >= height {
		count++
	}
	if above >= height {
		count++
	}
	return count
}

// link joins the pieces from first on to those that they meet in an earlier cell, which has at most two.
func link(pieces []piece, earlier, first int32) {
	for i := earlier; i < min(earlier+2, first); i++ {
		for j := first; int(j) < len(pieces); j++ {
			p, q := &pieces[i], &pieces[j]
			if p.out == q.in {
				p.next, q.entered = j, true
			}
			if q.out == p.in {
				q.next, p.entered = i, true
			}
		}
	}
}

// crossCell appends the pieces of contour in the cell above and right of a point, each with the lower heights on the same side.
func (g *Grid) crossCell(pieces []piece, corner int, height float64) []piece {
	corners := [4]int{corner, corner + 1, corner + 1 + g.Columns, corner + g.Columns}
	var high [4]bool
	middle := 0.0
	for i, c := range corners {
		high[i] = g.Values[c] >= height
		middle += g.Values[c] / 4
	}
	if math.IsNaN(middle) {
		return pieces
	}
	side := func(i int) edge {
		a, b := int32(corners[i%4]), int32(corners[(i+1)%4])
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
		pieces = append(pieces, piece{in: side(in), out: side(out), next: -1})
	}
	return pieces
}

func (g *Grid) crossing(e edge, height float64) Point {
	share := Range{g.Values[e[0]], g.Values[e[1]]}.Share(height)
	a, b := g.point(int(e[0])), g.point(int(e[1]))
	return Point{Range{a[0], b[0]}.At(share), Range{a[1], b[1]}.At(share)}
}

// simplify appends the line after its first point, less the points that move it by less than a share of the window
// (Douglas and Peucker's method).
func (g *Grid) simplify(kept, line []Point, tolerance float64) []Point {
	last := len(line) - 1
	if last < 2 {
		return append(kept, line[last])
	}
	across, up := 1/g.X.Span(), 1/g.Y.Span()
	offset := func(p Point) (x, y float64) { return (p[0] - line[0][0]) * across, (p[1] - line[0][1]) * up }
	endX, endY := offset(line[last])
	perLength := 1 / max(endX*endX+endY*endY, 1e-300)
	farthest, distance := 0, tolerance*tolerance
	for i := 1; i < last; i++ {
		x, y := offset(line[i])
		along := (x*endX + y*endY) * perLength
		if along < 0 { // min and max are several times slower, for their care with NaN
			along = 0
		} else if along > 1 {
			along = 1
		}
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
