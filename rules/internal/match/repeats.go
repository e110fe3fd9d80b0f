package match

import (
	"hash/maphash"
	"strings"
	"sync"

	"github.com/tocsin/tocsin/parser"
)

const (
	// generationBytes is about how much memory each of the two generations of [Repeats] takes.
	generationBytes = 4 << 20
	// contentOverhead is about what a content's scopes and answers add to its text.
	contentOverhead = 1 << 10
	// maxContent is the longest record that is remembered.
	maxContent  = 8 << 10
	missedSlots = 8 << 10
)

// A content is remembered only when it comes again, so that the many which never do push nothing out. One with blanks
// must come more often, since probing its tests costs as much as working it out many times.
const (
	sightingsOfSame  = 2
	sightingsOfAlike = 16
)

// content is what a record says. Its repeats differ from it only in their host, their line and the digits of
// their timestamp.
type content struct {
	beforeStamp, afterStamp           string
	message, product, program, source string
	stampForm                         [maxStamp]byte
	level                             parser.Level
	foreign, guessed                  bool
	blanked                           bool // Its texts have blanks in place of their IDs.
}

var seed = maphash.MakeSeed()

// hash leaves out what seldom tells two contents apart.
func (c *content) hash() uint64 {
	hash := maphash.String(seed, c.afterStamp) + 3*maphash.String(seed, c.source) + 5*maphash.String(seed, c.program)
	if c.beforeStamp != "" {
		hash += 7 * maphash.String(seed, c.beforeStamp)
	}
	return hash
}

// Repeats remembers the records that have come lately. Logs say the same things over and over, and every host
// of a fleet says them, so most work on a record has been done before. The zero value is empty, and it is safe
// for concurrent use.
type Repeats struct {
	mu sync.Mutex
	// What is not asked for during a whole generation is forgotten.
	young, old map[uint64]*remembered
	youngBytes int
	missed     [missedSlots]misses
}

type remembered struct {
	content content // This copy shares no memory with a log.
	scope   Scope
	probed  sync.Map // This holds the answers of the probes, if the content is blanked.
}

// Recall lets [Once] answer for the record with what was worked out for the same content, or else for one that
// differs only in its IDs, and reports whether it does. One record may be recalled at several stages, and each has
// a number of its own.
func (t *Repeats) Recall(r *Record, stage uint64) bool {
	if r.Body == "" || len(r.Body) > maxContent {
		return false
	}
	start, end := stampIn(r.Body)
	stamp := r.Body[start:end]
	c := content{
		beforeStamp: r.Body[:start], afterStamp: r.Body[end:],
		message: r.Message, product: r.Product, program: r.Program, source: r.Source,
		level: r.Level, foreign: r.Foreign, guessed: r.ProductGuessed,
	}
	for i := range len(stamp) {
		if !isDigit(stamp[i]) {
			c.stampForm[i] = stamp[i]
		}
	}
	c.stampForm[len(stamp)] = '$'
	known := t.find(&c, stage, sightingsOfSame)
	if known == nil {
		known = t.findAlike(r, &c, stage)
	}
	if known == nil {
		return false
	}
	r.stamp = stamp
	r.content = &known.scope
	r.scope = r.content
	return true
}

func (t *Repeats) findAlike(r *Record, c *content, stage uint64) *remembered {
	r.ids = appendIDs(r.ids[:0], r.Body)
	if len(r.ids) == 0 {
		return nil
	}
	c.blanked = true
	for _, text := range c.texts() {
		*text = r.blanked(*text)
	}
	r.alike = t.find(c, stage, sightingsOfAlike)
	if r.alike == nil {
		r.ids = r.ids[:0]
	}
	return r.alike
}

// find returns what is remembered of a content, or nil until it has come that many times.
func (t *Repeats) find(c *content, stage uint64, sightings uint8) *remembered {
	hash := c.hash()
	t.mu.Lock()
	defer t.mu.Unlock()
	if known := t.young[hash]; known != nil && known.content == *c {
		return known
	}
	known := t.old[hash]
	if known == nil || known.content != *c {
		if t.missed[(hash+stage)%missedSlots].count(hash) < sightings {
			return nil
		}
		known = &remembered{content: c.clone()}
	}
	if t.young == nil || t.youngBytes > generationBytes {
		t.old = t.young
		t.young = make(map[uint64]*remembered, len(t.old))
		t.youngBytes = 0
	}
	t.young[hash] = known
	t.youngBytes += len(c.beforeStamp) + len(c.afterStamp) + len(c.message) + contentOverhead
	return known
}

// misses counts how often one content has come without being remembered.
type misses struct {
	hash  uint32 // This is the upper half of the content's.
	times uint8
}

func (m *misses) count(hash uint64) uint8 {
	if m.hash != uint32(hash>>32) {
		*m = misses{hash: uint32(hash >> 32)}
	}
	m.times++
	return m.times
}

func (c *content) texts() [6]*string {
	return [...]*string{&c.beforeStamp, &c.afterStamp, &c.message, &c.product, &c.program, &c.source}
}

func (c content) clone() content {
	all := strings.Join([]string{c.beforeStamp, c.afterStamp, c.message, c.product, c.program, c.source}, "")
	for _, text := range c.texts() {
		*text = all[:len(*text)]
		all = all[len(*text):]
	}
	return c
}
