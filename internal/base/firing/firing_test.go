package firing_test

import (
	"slices"
	"testing"

	"github.com/tocsin/tocsin/internal/base/firing"
)

func TestLabelSetEndsWithItsLastEpisode(t *testing.T) {
	var set firing.Set[int]
	check := func(step string, got, want firing.Departure) {
		t.Helper()
		if got != want {
			t.Errorf("%s: got %+v, want %+v", step, got, want)
		}
	}
	check("a fires", set.Put("a", "warning", 1), firing.Departure{})
	check("a is updated", set.Put("a", "warning", 2), firing.Departure{})
	check("b joins a", set.Put("b", "warning", 3), firing.Departure{})
	check("a escalates", set.Put("a", "critical", 4), firing.Departure{Shared: true})
	if got := set.With("warning"); !slices.Equal(got, []int{3}) {
		t.Errorf("the warnings are %v, want only b's value", got)
	}
	check("b ends", set.Remove("b"), firing.Departure{Ended: true, Shared: true})
	check("b ends again", set.Remove("b"), firing.Departure{})
	check("a calms down", set.Put("a", "warning", 5), firing.Departure{Ended: true})
	if got := slices.Collect(set.All()); !slices.Equal(got, []int{5}) || set.Len() != 1 {
		t.Errorf("the set holds %v, want only a's last value", got)
	}
}
