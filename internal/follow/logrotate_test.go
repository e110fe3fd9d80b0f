package follow

import (
	"strings"
	"testing"
)

func TestLogrotate(t *testing.T) {
	for _, directives := range []string{
		"create", "nocreate", "create,compress", "create,compress,delaycompress", "create,extension .log",
		"copytruncate", "copytruncate,compress", "copytruncate,compress,delaycompress",
	} {
		for _, when := range []string{"running", "down", "down for three rotations"} {
			t.Run(directives+" while "+when, func(t *testing.T) {
				r := newRig(t, "consul*")
				r.write("consul.log", 30)
				r.start()
				for round := range 3 {
					if round == 0 || when != "down for three rotations" {
						r.check()
					}
					if when != "running" {
						r.stop()
					}
					r.write("consul.log", 5)
					r.logrotate("consul.log", strings.Split(directives, ",")...)
					r.write("consul.log", 40+10*round) // beyond the old size
					if when == "down" || when != "running" && round == 2 {
						r.start()
					}
				}
				r.checkStreams("consul.log")
				r.finish()
			})
		}
	}
}
