package incidents

import (
	"fmt"
	"testing"

	"github.com/tocsin/tocsin/rules"
)

func TestMachinesThatAreLostTogether(t *testing.T) {
	set, err := rules.Load(rules.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name                         string
		machines, secondsApart, want int
	}{
		{name: "a few may be chance", machines: 9, want: 9},
		{name: "many at once are one fault", machines: 200, want: 1},
		{name: "many over time are not", machines: 20, secondsApart: 30, want: 20},
	} {
		t.Run(test.name, func(t *testing.T) {
			steps := []string{"900 ash consul " + elected, "901 ash consul " + elected}
			for i := range test.machines {
				steps = append(steps, fmt.Sprintf(
					"%d ash consul [INFO]  agent.server: member failed, marking health critical: member=web-%d",
					i*test.secondsApart, i))
			}
			engine := rules.NewEngine(set)
			for _, event := range story(t, steps...) {
				engine.Observe(event)
			}
			if got := len(engine.Incidents()); got != test.want || len(engine.Open()) != test.machines {
				t.Errorf("%d incidents of %d alerts, want %d", got, len(engine.Open()), test.want)
			}
		})
	}
}
