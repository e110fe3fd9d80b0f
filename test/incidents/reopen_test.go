package incidents

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAnIncidentThatFiresAgainIsAsSevereAsWhatCameSinceItsEnd(t *testing.T) {
	records := story(t, slices.Concat(threeServers, []string{
		"5 ash consul " + member("Failed", "beech", "10.0.0.2"),
		"10-45 ash consul " + noLeader,
		"50 ash consul " + elected,
		"60-190 ash consul " + refused("10.0.0.2"),
		"200-240 ash consul " + noLeader,
	})...)
	straight := replay(t, records, 2*time.Hour, 0)
	want := []string{"firing critical", "resolved critical", "firing warning", "firing critical", "resolved critical"}
	if got := told(straight.notices); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Fatalf("got  %q\nwant %q", got, want)
	}
	// A sink takes a change of severity under one ID to withdraw what it may not have delivered yet.
	first := straight.notices[0]
	again := straight.notices[2]
	if first.ID == again.ID || first.Labels["incident"] != again.Labels["incident"] {
		t.Errorf("first it was %s with %v, and then %s with %v", first.ID, first.Labels, again.ID, again.Labels)
	}
	straight.mustEqual(t, replay(t, records, 2*time.Hour, 1))
}
