package journal

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func TestReadingGoesOnAfterDamage(t *testing.T) {
	const damageSize, mostLost = 4096, 40
	written := numbered(0, 2000)
	noise := make([]byte, damageSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // It cannot fail.
	for name, damage := range map[string][]byte{"zeros": make([]byte, damageSize), "noise": noise} {
		for _, at := range []int{700, 1000} {
			t.Run(fmt.Sprint(name, at), func(t *testing.T) {
				j := journalOf(t, written...)
				data, err := os.ReadFile(j.Path())
				must(t, err)
				before, _, found := bytes.Cut(data, []byte("MESSAGE="+written[at]))
				equal(t, found, true)
				copy(data[len(before):], damage)
				must(t, os.WriteFile(j.Path(), data, 0o600))
				check := func(got []string) {
					t.Helper()
					got = slices.DeleteFunc(got, func(text string) bool { return !slices.Contains(written, text) })
					equal(t, got[:at], written[:at])
					equal(t, got[max(len(got)-(len(written)-at-mostLost), 0):], written[at+mostLost:])
				}

				got, _, err := readFiles(j.Dir)
				wantError(t, err, j.Path(), "damaged at byte")
				check(got)

				w := watch(t, Options{Dir: j.Dir})
				check(texts(w.drain(0)))
				w.expectGaps(1)
				j.Rotate()
				j.Append(fromConsul("later")...)
				w.expect("later")
			})
		}
	}
}
