package view

import (
	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

type studyBasins struct {
	studyGrid
	Window       experiment.Window  `json:"window"`
	Destinations []basinDestination `json:"destinations"`
	// Slowest is the number of epochs at the palest shade.
	Slowest int         `json:"slowest"`
	Runs    []basinsRun `json:"runs"`
}

type basinDestination struct {
	study.Destination
	Letter string        `json:"letter"`
	Name   words.Message `json:"name"`
	// Arrives says that the time taken to get there means something.
	Arrives bool `json:"arrives"`
	// Shades are its colour for the quickest arrival and for the slowest.
	Shades [2]string `json:"shades"`
}

// basinsRun has its lists only once the study is whole: they are long, and a rough picture has no use for them.
type basinsRun struct {
	studyRun
	// Leads and Epochs give each cell's destination, and its time to get there.
	Leads  []int `json:"leads,omitempty"`
	Epochs []int `json:"epochs,omitempty"`
	// Hearts gives each destination the cell for its letter, or -1.
	Hearts []int `json:"hearts,omitempty"`
}

func showBasins(grid studyGrid, r *study.Report) (basins *studyBasins, images [][]byte) {
	basins = &studyBasins{studyGrid: grid, Window: r.Plan.Surface, Slowest: r.Slowest(), Destinations: []basinDestination{}}
	for i, colour := range r.Colours() {
		d := r.Destinations[i]
		shades := d.Shades(colour)
		basins.Destinations = append(basins.Destinations,
			basinDestination{d, study.Letter(i), r.DestinationName(d, numeric.Typed), d.Arrives(), [2]string{palette.Hex(shades[0]), palette.Hex(shades[1])}})
	}
	for _, s := range r.Runs {
		run := basinsRun{studyRun: studyRunOf(s)}
		if r.Done == r.Total {
			run.Leads, run.Hearts = s.Leads, r.Hearts(s)
			for _, o := range s.Outcomes {
				run.Epochs = append(run.Epochs, o.Settled)
			}
		}
		basins.Runs, images = append(basins.Runs, run), append(images, PNG(r.BasinPicture(s)))
	}
	return basins, images
}
