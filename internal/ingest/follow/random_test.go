package follow

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// shuffler rotates a log one system call at a time, so that the follower meets every state between.
type shuffler struct {
	*rig
	random  *rand.Rand
	rotated []string // These are the suffixes of consul.log.1 and of each older file.
	numbers []int
	inFile  int
}

func TestRandomWritesRotationsAndRestarts(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := shuffler{rig: newRig(t, "consul.log*"), random: rand.New(rand.NewPCG(seed, 0))}
			s.add("consul.log", "")
			s.start()
			for range 40 {
				switch n := s.random.IntN(10); {
				case n < 6:
					s.grow()
				case n < 8:
					s.rotate(n == 6)
				default:
					s.compress()
				}
				s.interrupt()
			}
			s.drain()
			s.dropEarlyLines()
			s.finish()
			s.checkNumbers(s.numbers...)
		})
	}
}

// dropEarlyLines drops each start of a line that was given in a quiet spell, if the whole line follows it.
func (s *shuffler) dropEarlyLines() {
	for i := len(s.got) - 2; i >= 0; i-- {
		start := s.got[i]
		whole := s.got[i+1]
		if start.Number == whole.Number && start.Text != whole.Text && strings.HasPrefix(whole.Text, start.Text) {
			s.got = slices.Delete(s.got, i, i+1)
		}
	}
}

func (s *shuffler) interrupt() {
	switch s.random.IntN(8) {
	case 0, 1:
		s.step()
	case 2:
		s.drain()
	case 3:
		s.start()
	case 4:
		s.skew += grace
	}
	if status := s.source.Status(); status.Gaps > 0 || len(status.Problems) > 0 {
		s.t.Fatalf("status is %+v", status)
	}
}

func (s *shuffler) grow() {
	n := []int{1, 2, 5, 40}[s.random.IntN(4)]
	if s.random.IntN(60) == 0 {
		n += batchLines
	}
	for range n {
		s.inFile++
		s.numbers = append(s.numbers, s.inFile)
	}
	text := s.lines(n)
	split := s.random.IntN(len(text))
	s.add("consul.log", text[:split])
	s.interrupt()
	s.add("consul.log", text[split:])
}

func (s *shuffler) name(n int, suffix string) string {
	return fmt.Sprintf("consul.log.%d%s", n, suffix)
}

func (s *shuffler) rotate(byCopy bool) {
	for n := len(s.rotated); n > 0; n-- {
		s.rename(s.name(n, s.rotated[n-1]), s.name(n+1, s.rotated[n-1]))
		s.interrupt()
	}
	s.rotated = append([]string{""}, s.rotated...)
	s.inFile = 0
	if byCopy {
		s.add("consul.log.1", string(s.content("consul.log")))
		s.interrupt()
		s.must(os.Truncate(s.path("consul.log"), 0))
		return
	}
	s.rename("consul.log", "consul.log.1")
	s.interrupt()
	s.add("consul.log", "")
}

func (s *shuffler) compress() {
	if len(s.rotated) == 0 {
		return
	}
	n := 1 + s.random.IntN(len(s.rotated))
	if s.rotated[n-1] != "" {
		return
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(s.content(s.name(n, "")))
	s.must(err)
	s.must(w.Close())
	s.add(s.name(n, ".gz"), string(packed.Next(packed.Len()/2)))
	s.interrupt()
	s.add(s.name(n, ".gz"), packed.String())
	info, err := os.Stat(s.path(s.name(n, "")))
	s.must(err)
	s.must(os.Chtimes(s.path(s.name(n, ".gz")), time.Time{}, info.ModTime()))
	s.must(os.Remove(s.path(s.name(n, ""))))
	s.rotated[n-1] = ".gz"
}

func (s *shuffler) content(name string) []byte {
	data, err := os.ReadFile(s.path(name))
	s.must(err)
	return data
}
