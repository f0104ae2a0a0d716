package view

import (
	"slices"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/words"
)

// studyData holds the member for the study's kind. Lists have an entry for each cell, row by row.
type studyData struct {
	Trials *studyTrials `json:"trials,omitempty"`
	Basins *studyBasins `json:"basins,omitempty"`
	Sweep  *studySweep  `json:"sweep,omitempty"`
}

// studyGrid is what every kind of study has.
type studyGrid struct {
	Done    int `json:"done"`
	Total   int `json:"total"`
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Endings names each way for a cell to end, "solved" first.
	Endings []words.Message `json:"endings"`
}

// studyRun is what every kind of study has for each run.
type studyRun struct {
	Run    int `json:"run"`
	Style  int `json:"style"`
	Done   int `json:"done"`
	Solved int `json:"solved"`
}

// studyCells says how each cell ended, as an index into the grid's endings or -1 while it is to come, and after how many epochs.
type studyCells struct {
	Endings []int `json:"endings"`
	Epochs  []int `json:"epochs"`
}

func showStudy(r *study.Report, choice study.Choice) (result Result[studyData]) {
	grid := studyGrid{Done: r.Done, Total: r.Total, Columns: r.Columns, Rows: r.Rows}
	for _, kind := range study.Endings() {
		grid.Endings = append(grid.Endings, r.EndingName(kind))
	}
	switch r.Kind {
	case study.Trials:
		result.Data.Trials = showTrials(grid, r)
	case study.Basins:
		result.Data.Basins, result.Images = showBasins(grid, r)
	default:
		result.Data.Sweep, result.Images = showSweep(grid, r, choice.MeasureOf(r, r.Runs[0]))
	}
	return result
}

func studyRunOf(s study.Summary) studyRun { return studyRun{s.Run, s.Plan.Style, s.Done, s.Solved} }

func studyCellsOf(s study.Summary) studyCells {
	kinds, cells := study.Endings(), studyCells{slices.Repeat([]int{-1}, len(s.Outcomes)), make([]int, len(s.Outcomes))}
	for cell, o := range s.Outcomes {
		if o != nil {
			cells.Endings[cell], cells.Epochs[cell] = slices.Index(kinds, o.Ending), o.Epochs
		}
	}
	return cells
}

type studyMeasure struct {
	Measure string        `json:"measure"`
	Name    words.Message `json:"name"`
}
