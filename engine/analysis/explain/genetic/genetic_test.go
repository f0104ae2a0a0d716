package genetic

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
)

func sceneOf(t experimenttest.T, name string, epoch int, change func(*experiment.Document)) *replay.Scene {
	p, _ := preset.Find(name)
	change(p.Experiment)
	return experimenttest.Scene(t, p.Experiment, epoch)
}

// A student must be able to redo the whole table with pencil and paper.
func TestAGenerationCanBeRedoneByHand(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		bits, count, elite := rapid.IntRange(2, 20).Draw(r, "bits"), rapid.IntRange(3, 15).Draw(r, "count"), rapid.IntRange(0, 2).Draw(r, "elite")
		scene := sceneOf(r, "genetic", rapid.IntRange(1, 6).Draw(r, "epoch"), func(doc *experiment.Document) {
			doc.Seed = new(rapid.Int64Range(0, 1000).Draw(r, "seed"))
			doc.Runs[0].Params = train.Params{
				"bits": float64(bits), "population": float64(count), "elite": float64(elite), "mutation": 0.1,
				"selection": rapid.SampledFrom([]string{"tournament", "roulette"}).Draw(r, "selection"),
			}
		})
		g, err := Open(t.Context(), scene, 0)
		if err != nil {
			r.Fatal(err)
		}
		chances, picks := 0.0, 0
		for _, parent := range g.Parents {
			chances, picks = chances+parent.Chance, picks+parent.Picks
		}
		if pairs := (count - elite + 1) / 2; math.Abs(chances-1) > 1e-9 || picks != 2*pairs {
			r.Fatalf("the chances add up to %v, and the picks to %d for %d pairs", chances, picks, pairs)
		}
		for i, child := range g.Children {
			loci := slices.Clone(g.Parents[child.First].Loci)
			if child.Cut > 0 {
				copy(loci[child.Cut:], g.Parents[child.Second].Loci[child.Cut:])
			}
			if !slices.Equal(loci, child.Crossed) {
				r.Fatalf("crossing gives %v: %+v", loci, child)
			}
			for _, locus := range child.Mutated {
				loci[locus] = map[string]string{"0": "1", "1": "0"}[loci[locus]]
			}
			k, _ := strconv.ParseInt(strings.Join(loci, ""), 2, 64)
			x := -1 + 3*float64(k)/(math.Pow(2, float64(bits))-1)
			now := Population(t.Context(), scene.Runs[0])[i].Point[0]
			if !slices.Equal(loci, child.Loci) || math.Abs(x-child.Point[0])+math.Abs(x-now) > 1e-12 || math.Abs(x*math.Sin(10*math.Pi*x)+2-*child.Value) > 1e-9 {
				r.Fatalf("mutating gives %v, which is %v: %+v", loci, x, child)
			}
		}
	})
}

func TestTheFirstPopulationHasNoChildrenYet(t *testing.T) {
	for _, epochs := range []int{0, 5} {
		scene := sceneOf(t, "genetic", 0, func(doc *experiment.Document) { doc.Stop.Epochs = &epochs })
		if g, err := Open(t.Context(), scene, 0); err != nil || len(g.Parents) != 10 || len(g.Children) != 0 {
			t.Errorf("with %d epochs: %+v, %v", epochs, g, err)
		}
	}
}

func TestALargeSearchSaysWhatItLeavesOut(t *testing.T) {
	for _, coding := range []string{"binary", "real"} {
		scene := sceneOf(t, "sine", 1, func(doc *experiment.Document) {
			doc.Runs = []experiment.Run{{Algorithm: "genetic", Params: train.Params{"population": 60.0, "coding": coding, "mutation": 0.5}}}
		})
		g, err := Open(t.Context(), scene, 0)
		if err != nil || len(g.Children) != mostRows || len(g.Omitted) != 2 || len(g.Children[0].Point) != mostVariables {
			t.Errorf("%s: %+v, %v", coding, g.Omitted, err)
		}
	}
}

func TestGABPStartsFromTheCloudsBest(t *testing.T) {
	scene := sceneOf(t, "ga-bp", 0, func(*experiment.Document) {})
	if plain, _ := Cloud(t.Context(), scene, 0); plain != nil {
		t.Errorf("plain descent has a population: %v", plain)
	}
	cloud, err := Cloud(t.Context(), scene, 1)
	count, start := 0, surface.Point(scene.Runs[1].Weights[2:4])
	for _, spot := range cloud {
		count += spot.Count
	}
	if err != nil || count != 20 || !slices.ContainsFunc(cloud, func(s Spot) bool { return s.At == start }) {
		t.Errorf("the start %v is not among %v: %v", start, cloud, err)
	}
}
