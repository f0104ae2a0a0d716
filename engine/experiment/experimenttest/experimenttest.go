// Package experimenttest takes a test from an experiment's text to its plan and scenes, and fails it on any refusal.
package experimenttest

import (
	"context"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
)

// T is what a test, a benchmark and a property test have in common.
type T interface {
	Helper()
	Fatal(args ...any)
}

// Parse reads an experiment.
func Parse[Text string | []byte](t T, text Text) *experiment.Document {
	t.Helper()
	document, err := experiment.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// Plan prepares an experiment that needs no file and no store.
func Plan(t T, document *experiment.Document) *experiment.Plan {
	t.Helper()
	plan, err := experiment.Prepare(document, experiment.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// Scene trains an experiment up to an epoch.
func Scene(t T, document *experiment.Document, epoch int) *replay.Scene {
	t.Helper()
	scene, err := replay.SceneAt(context.Background(), Plan(t, document), epoch)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}
