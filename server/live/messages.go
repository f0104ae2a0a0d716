package live

import (
	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/view"
)

// Frame is what a client holds once it has applied every patch. The patches themselves are written
// by hand, for speed, and a test holds them to this type.
type Frame struct {
	// Seq is absent for a client that may not steer.
	Seq     int64              `json:"seq,omitempty"`
	Epoch   int                `json:"epoch"`
	Last    int                `json:"last"`
	Speed   float64            `json:"speed"`
	Playing bool               `json:"playing"`
	Ended   bool               `json:"ended"`
	Busy    bool               `json:"busy"`
	Held    bool               `json:"held"`
	Failed  *words.Message     `json:"failed,omitempty"`
	Plan    *panel.Description `json:"plan,omitempty"`
	// Experiment is only for a client that watches another's job.
	Experiment *experiment.Document `json:"experiment,omitempty"`
	Runs       []Run                `json:"runs"`
}

// Run is one run of a [Frame]. A number that is not finite is absent.
type Run struct {
	Epoch        int                `json:"epoch"`
	Stop         string             `json:"stop,omitempty"`
	Error        *float64           `json:"error,omitempty"`
	Validation   *float64           `json:"validation,omitempty"`
	Test         *float64           `json:"test,omitempty"`
	Mean         *float64           `json:"mean,omitempty"`
	Parts        []float64          `json:"parts,omitempty"`
	Accuracy     *dataset.Scores    `json:"accuracy,omitempty"`
	RMSE         *dataset.Scores    `json:"rmse,omitempty"`
	TargetRMSE   []dataset.Scores   `json:"targetRmse,omitempty"`
	Best         *Best              `json:"best,omitempty"`
	Weights      []float64          `json:"weights"`
	WeightsEpoch *int               `json:"weightsEpoch,omitempty"`
	AnswerEpoch  *int               `json:"answerEpoch,omitempty"`
	Answer       []float64          `json:"answer,omitempty"`
	Cost         *float64           `json:"cost,omitempty"`
	Gauge        *float64           `json:"gauge,omitempty"`
	Evaluations  *train.Evaluations `json:"evaluations,omitempty"`
	// History also has the columns part0, part1… where the data has parts.
	History History "json:\"history\" ts:\"Go.live.History & Record<`part${number}`, number[]>\""
	Path    *Path   `json:"path,omitempty"`
}

// Best is the epoch with the lowest validation error so far.
type Best struct {
	Epoch      int      `json:"epoch"`
	Validation float64  `json:"validation"`
	Test       *float64 `json:"test"`
}

// History is a run's numbers at each recorded epoch, by column.
type History struct {
	Epoch      []int     `json:"epoch"`
	Error      []float64 `json:"error"`
	Validation []float64 `json:"validation,omitempty"`
	Test       []float64 `json:"test,omitempty"`
	Mean       []float64 `json:"mean,omitempty"`
	Cost       []float64 `json:"cost,omitempty"`
	Gauge      []float64 `json:"gauge,omitempty"`
}

// Path is where a run has been on the surface's axes, by column.
type Path struct {
	Epoch []int     `json:"epoch"`
	X     []float64 `json:"x"`
	Y     []float64 `json:"y,omitempty"`
}

// Hello is the first message on every connection.
type Hello struct {
	Type       string `json:"type" ts:"'hello'"`
	Protocol   int    `json:"protocol"`
	Version    string `json:"version"`
	MaxMessage int    `json:"maxMessage"`
}

// Refused says that a command was not carried out.
type Refused struct {
	Type    string        `json:"type" ts:"'refused'"`
	Seq     int64         `json:"seq"`
	Message words.Message `json:"message"`
	Text    string        `json:"text"`
}

// Closing says why the server ends a connection, and in how many seconds to try again.
type Closing struct {
	Type    string        `json:"type" ts:"'closing'"`
	Message words.Message `json:"message"`
	Text    string        `json:"text"`
	Retry   int           `json:"retry"`
}

// ViewHeader is the JSON at the head of a view's result. Like a frame it is written by hand.
type ViewHeader struct {
	ID    int64 `json:"id"`
	Rev   int64 `json:"rev"`
	Seq   int64 `json:"seq,omitempty"`
	Epoch int   `json:"epoch"`
	view.Header
	// Images are the lengths of the PNG files that follow.
	Images []int `json:"images,omitempty"`
}
