package printable

import "testing"

func TestKeepEndsSplitsNoCharacter(t *testing.T) {
	if got := KeepEnds("abé middle éyz", 3, "[...]", 3); got != "ab[...]yz" {
		t.Errorf("got %q", got)
	}
}
