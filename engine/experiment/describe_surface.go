package experiment

import "slices"

// TheStart stands for the experiment's start where an end of a line is chosen; other ends are runs' indices.
const TheStart = -1

// SurfaceDescription is what the surface panel and its figures offer for a plan, before anything is computed.
type SurfaceDescription struct {
	Window
	// Title is the catalogue entry that heads the panel.
	Title string `json:"title"`
	// Tabs are the pictures that apply.
	Tabs []string `json:"tabs"`
	// HasStart is set where some run on the surface begins at a given point.
	HasStart bool `json:"hasStart"`
	// Exact is set where some run's path lies on the surface, and Shadows where one is only a shadow on it.
	Exact   bool `json:"exact"`
	Shadows bool `json:"shadows"`
	// LeftOff indexes the runs of another shape or loss, and Stepping those whose last step can be drawn.
	LeftOff  []int `json:"leftOff"`
	Stepping []int `json:"stepping"`
	// Ends are those of the straight line until others are chosen: the first two runs on the surface, or the start and the only one.
	Ends [2]int `json:"ends"`
}

// DescribeSurface decides what the surface panel offers.
func (p *Plan) DescribeSurface() SurfaceDescription {
	d := SurfaceDescription{Window: p.Surface, Title: "surface.title", LeftOff: []int{}, Stepping: []int{}}
	d.Tabs = []string{"contour", "3d", "steepness", "plane", "line"}
	if p.Surface.Y == NoAxis {
		d.Title, d.Tabs = "surface.curveTitle", d.Tabs[:1]
	}
	if len(p.Model.Trained) <= 2 {
		d.Tabs = slices.DeleteFunc(d.Tabs, func(tab string) bool { return tab == "plane" })
	}
	if p.Model.Formula != nil {
		d.Title = "surface.functionTitle"
	}
	var ends []int
	for i, run := range p.Runs {
		if !run.Algorithm.Leaps() {
			d.Stepping = append(d.Stepping, i)
		}
		if !run.OnSurface {
			d.LeftOff = append(d.LeftOff, i)
			continue
		}
		ends = append(ends, i)
		d.HasStart, d.Exact, d.Shadows = d.HasStart || run.BeginsAtStart(), d.Exact || run.Exact, d.Shadows || !run.Exact
	}
	for len(ends) < 2 {
		ends = slices.Insert(ends, 0, TheStart)
	}
	d.Ends = [2]int(ends)
	return d
}

// BeginsAtStart tells a run that begins at the given weights from one that searches for its own.
func (r *RunPlan) BeginsAtStart() bool { return !r.Algorithm.Population && r.Setup.Search == nil }
