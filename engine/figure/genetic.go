package figure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
)

func init() {
	add(Figure{
		Panel: "genetic", Title: "genetic.title", Needs: "genetic.needs", Reported: true, Draw: drawGeneration, Table: generationTable,
	})
}

// openGeneration takes the chosen run, or else the first genetic one.
func openGeneration(ctx context.Context, r Request) (g *genetic.Generation, run int, err error) {
	if run = r.Run(); !genetic.IsGenetic(r.Scene.Plan.Runs[run]) {
		run = slices.IndexFunc(r.Scene.Plan.Runs, genetic.IsGenetic)
	}
	g, err = genetic.Open(ctx, r.Scene.Runs[run])
	return g, run, err
}

// spell writes a string of loci with a bar at the cut and brackets around each mutation.
func spell(loci []string, bits, cut int, mutated []int) string {
	var text strings.Builder
	for i, locus := range loci {
		if i > 0 && i == cut {
			text.WriteString("|")
		} else if i > 0 && i%max(bits, 1) == 0 {
			text.WriteString(" ")
		}
		if slices.Contains(mutated, i) {
			locus = "[" + locus + "]"
		}
		text.WriteString(locus)
	}
	return text.String()
}

func (r Request) parentage(c genetic.Child) string {
	switch {
	case c.Elite:
		return r.Say("genetic.elite", "parent", c.First+1)
	case c.Cut > 0:
		return fmt.Sprintf("#%d + #%d", c.First+1, c.Second+1)
	case c.Blend > 0:
		return fmt.Sprintf("%.2f × #%d + %.2f × #%d", c.Blend, c.First+1, 1-c.Blend, c.Second+1)
	}
	return r.Say("genetic.copy", "parent", c.First+1)
}

// generationTables writes out the parents and the children.
func (r Request) generationTables(g *genetic.Generation) (parents, children chart.Table) {
	decoded := func(m genetic.Member) []string {
		point, value := make([]string, len(m.Point)), "–"
		for i, x := range m.Point {
			point[i] = chart.Digits(x, 4)
		}
		if m.Value != nil {
			value = chart.Digits(*m.Value, 4)
		}
		return []string{strings.Join(point, ", "), value}
	}
	names := []string{r.Say("genetic.weights"), r.Say("genetic.error")}
	if !hasNetwork(r.Scene.Plan) {
		variables := strings.Join([]string{"x", "y"}[:len(g.Parents[0].Point)], ", ")
		names = []string{variables, "f(" + variables + ")"}
	}
	title := func(epoch int) string { return r.Say("genetic.number", "number", epoch) }
	parents.Head = slices.Concat([]string{title(max(g.Epoch-1, 0)), r.Say("genetic.genes")}, names, []string{r.Say("genetic.chance"), r.Say("genetic.picks")})
	for i, p := range g.Parents {
		parents.Rows = append(parents.Rows, slices.Concat(
			[]string{fmt.Sprint(i + 1), spell(p.Loci, g.Bits, 0, nil)}, decoded(p.Member), []string{fmt.Sprintf("%.1f%%", 100*p.Chance), fmt.Sprint(p.Picks)}))
	}
	children.Head = append([]string{title(g.Epoch), r.Say("genetic.from"), r.Say("genetic.crossed"), r.Say("genetic.mutated")}, names...)
	for i, c := range g.Children {
		children.Rows = append(children.Rows, append(
			[]string{fmt.Sprint(i + 1), r.parentage(c), spell(c.Crossed, g.Bits, c.Cut, nil), spell(c.Loci, g.Bits, 0, c.Mutated)}, decoded(c.Member)...))
	}
	return parents, children
}

func drawGeneration(ctx context.Context, r Request) (chart.Drawing, error) {
	g, run, err := openGeneration(ctx, r)
	if err != nil {
		return chart.Drawing{}, err
	}
	parents, children := r.generationTables(g)
	d := chart.Drawing{Subtitle: r.RunName(run) + " · " + r.Say("genetic.generation", "number", g.Epoch), Aspect: 0.01}
	d.Notes = []string{g.Rules["decode"].In(r.Lang)}
	if g.Epoch > 0 {
		d.Notes = append(d.Notes, g.Rules["select"].In(r.Lang), r.Say("genetic.key"))
	}
	for _, omitted := range g.Omitted {
		d.Notes = append(d.Notes, omitted.In(r.Lang))
	}
	d.More = func(s *chart.Sheet) vg.Length {
		if g.Epoch == 0 {
			return s.TableHeight(parents)
		}
		return s.TableHeight(parents) + s.TableHeight(children)
	}
	d.Body = func(s *chart.Sheet) {
		switch {
		case g.Epoch == 0:
			s.Table(parents)
			return
		case s.Size == chart.Slide:
			s.CutLeft(s.Width() * 0.42).Table(parents)
			s.CutLeft(s.Em)
		default:
			s.CutTop(s.Height() * s.TableHeight(parents) / d.More(s)).Table(parents)
		}
		s.Table(children)
	}
	return d, nil
}

// generationTable has a row for each parent and child. Genes are in brackets, lest a spreadsheet read bits as a number.
func generationTable(ctx context.Context, r Request, w *csv.Writer) error {
	g, _, err := openGeneration(ctx, r)
	if err != nil {
		return err
	}
	parents, children := r.generationTables(g)
	head := []any{r.Say("genetic.column.generation"), "#", r.Say("genetic.genes"), parents.Head[3], parents.Head[4], parents.Head[5], children.Head[1], children.Head[2]}
	for i := range g.Parents[0].Point {
		head = append(head, r.Say("genetic.column.variable", "number", i+1))
	}
	w.Row(head...)
	genes := func(loci []string, cut int, mutated []int) string {
		return "(" + spell(loci, g.Bits, cut, mutated) + ")"
	}
	value := func(m genetic.Member) any {
		if m.Value == nil {
			return nil
		}
		return *m.Value
	}
	for i, p := range g.Parents {
		w.Row(max(g.Epoch-1, 0), i+1, genes(p.Loci, 0, nil), value(p.Member), p.Chance, p.Picks, nil, nil, p.Point)
	}
	for i, c := range g.Children {
		w.Row(g.Epoch, i+1, genes(c.Loci, 0, c.Mutated), value(c.Member), nil, nil, r.parentage(c), genes(c.Crossed, c.Cut, nil), c.Point)
	}
	return nil
}
