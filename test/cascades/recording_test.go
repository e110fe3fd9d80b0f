//go:build e2e

package cascades

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

const (
	logDir     = "/run/logs"
	firstGroup = 5000

	calmTime  = 30 * time.Second
	faultTime = 150 * time.Second
)

var trees = strings.Fields(`alder ash aspen beech birch cedar cherry cypress elm fir hazel holly juniper larch
	laurel linden maple oak olive pine poplar rowan spruce walnut willow yew`)

// unrest is what the products log when they are starved of processor time.
var unrest = regexp.MustCompile(`(?im)^.*(heartbeat timeout reached|leadership lost|EventMemberFailed|node TTL expired).*$`)

// recording is one run, from the first start to the copy of the logs.
type recording struct {
	t         *testing.T
	authority *authority
	names     []string // not yet given to a machine
	hostParts []int    // the last numbers of the addresses not yet given
	machines  []*machine
	marks     map[string]int // the length of each log at the last mark
	row       row
	// moreConfig is added to the configuration of every product.
	moreConfig string
}

// record runs a scenario, and saves its logs if it passes.
func record(t *testing.T, scenario func(*recording)) {
	inStack(t, func(r *recording) {
		scenario(r)
		if !t.Failed() {
			r.save()
		}
	})
}

// inStack runs a scenario in namespaces of its own.
func inStack(t *testing.T, scenario func(*recording)) {
	testenv.Isolate(t, func() {
		r := &recording{
			t: t, authority: newAuthority(), names: slices.Clone(trees), hostParts: rand.Perm(200),
			marks: map[string]int{}, row: newRow(t.Name()),
		}
		rand.Shuffle(len(r.names), reflect.Swapper(r.names))
		must(t, os.Mkdir(logDir, 0o755))
		defer r.keepLogsIfFailed()
		scenario(r)
	})
}

func (r *recording) addMachines(count int) (added []*machine) {
	for range count {
		i := len(r.machines)
		m := newMachine(r.t, r.names[i], fmt.Sprint("127.0.0.", 10+r.hostParts[i]), firstGroup+i)
		m.moreConfig = r.moreConfig
		r.authority.issue(m, 24*time.Hour)
		r.machines = append(r.machines, m)
		added = append(added, m)
	}
	return added
}

// begin lets the stacks run undisturbed, and then takes the time. What follows is the fault, or the planned work.
func (r *recording) begin() { r.beginAt(time.Now().Add(calmTime)) }

// beginAt is begin for a fault that comes by itself at a known time.
func (r *recording) beginAt(at time.Time) {
	if time.Until(at) < calmTime/2 {
		r.t.Fatal("record this again with less load; the stack started too late")
	}
	r.stayCalm(time.Until(at))
	r.mark()
	r.row.InjectedAt = time.Now().UTC().Truncate(time.Millisecond)
}

// stayCalm waits, and fails the recording if a leader or a member was lost meanwhile.
func (r *recording) stayCalm(duration time.Duration) {
	r.mark()
	time.Sleep(duration)
	for _, m := range r.machines {
		for product := range m.programs {
			if line := unrest.FindString(r.sinceMark(m, product)); line != "" {
				r.t.Fatalf("record this again with less load; with no fault, %s on %s logged:\n%s", product, m, line)
			}
		}
	}
}

func (r *recording) mark() {
	for _, m := range r.machines {
		for product, p := range m.programs {
			r.marks[p.log] = len(m.log(product))
		}
	}
}

func (r *recording) sinceMark(m *machine, product string) string {
	return m.log(product)[r.marks[m.programs[product].log]:]
}

// spread gives the fault time to be felt.
func (r *recording) spread() { time.Sleep(faultTime) }

// expect fails the recording unless a product has logged a match since the fault began.
func (r *recording) expect(m *machine, product, pattern string) {
	r.t.Helper()
	if !regexp.MustCompile(pattern).MatchString(r.sinceMark(m, product)) {
		r.t.Errorf("%s on %s logged nothing like %q", product, m, pattern)
	}
}

// describe says what was done.
func (r *recording) describe(format string, args ...any) { r.row.What = fmt.Sprintf(format, args...) }

// blame adds one fault, whose incident must name all of these machines.
func (r *recording) blame(culprits ...*machine) {
	r.row.Verdict = "incident"
	r.row.Faults = append(r.row.Faults, fault{Culprits: names(culprits), Also: []string{}})
}

// mayAlsoBlame lets the incident of the last fault name these machines too.
func (r *recording) mayAlsoBlame(machines ...*machine) {
	r.row.Faults[len(r.row.Faults)-1].Also = names(machines)
}

func names(machines []*machine) (all []string) {
	for _, m := range machines {
		all = append(all, m.name)
	}
	return all
}
