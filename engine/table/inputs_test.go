package table

import (
	"reflect"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/words"
)

func TestANumericInputIsNeverReadAsLabels(t *testing.T) {
	trained := []dataset.Column{{Name: "mass"}, {Name: "age"}}
	asLabels := Options{Categories: []string{"mass"}}
	for _, options := range []Options{{}, asLabels} {
		in, err := ReadInputs([]byte("mass,age\n12 kg,3\n15 kg,4\n900 g,5\n"), options, trained)
		if err == nil {
			t.Errorf("mixed units were read as %v", in.Values)
		} else if why := words.Of(err); why.ID != "table.notANumber" || why.Args["value"] != "12 kg" {
			t.Errorf("mixed units: %v", err)
		}
	}
	in, err := ReadInputs([]byte("mass,age\n12,3\n15.5,4\n"), asLabels, trained)
	if err != nil {
		t.Fatal(err)
	}
	if want := (dataset.Matrix{{12, 3}, {15.5, 4}}); !reflect.DeepEqual(in.Values, want) {
		t.Errorf("got %v, want %v", in.Values, want)
	}
}
