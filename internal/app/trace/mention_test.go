package trace

import "testing"

func TestAnIDIsMentionedOnlyWhereItIsMeant(t *testing.T) {
	const full = "331eca17-d046-5488-e60b-afeaffa1456c"
	for _, c := range []struct {
		id, text string
		want     bool
	}{
		{"web", "task=web", true},
		{"web", "web-2 then web.", true},
		{"web", "member web.dc1 left", true},
		{"web", "web-2 my_web cobweb webs a.web", false},
		{"10.0.0.1", "dial 10.0.0.1:8300", true},
		{"10.0.0.1", "10.0.0.12 110.0.0.1 10.0.0.1.5", false},
		{"331eca17", "alloc_id=" + full, true},
		{"331eca17-d0", "_nomad-task-" + full + "-group", true},
		{full, `alloc "331eca17" failed`, true},
		{full, "alloc 331eca17", true},
		{full, "331eca17-0000-5488-e60b-afeaffa1456c", false},
		{full, "a331eca17 331eca17a", false},
	} {
		if got := idOf(c.id).isIn(c.text); got != c.want {
			t.Errorf("%q in %q: %t", c.id, c.text, got)
		}
	}
}
