package parser

import (
	"cmp"
	"strings"
)

// maxOrigins bounds what a parser remembers of its writers. Past it, it forgets them and learns again.
const maxOrigins = 20_000

// hostState is what is known of a host's clock.
type hostState struct {
	seen     sighting
	timeline timeline
}

// originKey names a writer as its carrier does.
type originKey struct{ host, unit, tag string }

// origin is a program on a host.
type origin struct {
	key           originKey
	host, program string
	kind          tagKind
	product       string // by its tag or unit
	clock         *hostState

	ours    bool   // it has written in one of the products' formats
	learned string // the product that its last telling record showed
}

type origins struct {
	defaultHost string
	byKey       map[originKey]*origin
	byName      map[string]*origin // syslog's "host tag", which is quicker to look up
	hosts       map[string]*hostState
	recent      *origin
}

func (o *origins) reset() {
	o.byKey = map[originKey]*origin{}
	o.byName = map[string]*origin{}
	o.hosts = map[string]*hostState{}
}

func (o *origins) of(line *Line, e *envelope) *origin {
	if line.Host != "" || line.Unit != "" || line.Tag != "" || e.name == "" {
		return o.keyed(originKey{line.Host, line.Unit, line.Tag})
	}
	known := o.byName[e.name]
	// Alone, a word can be a host or a tag.
	if known == nil || len(known.key.host) != e.hostEnd {
		known = o.keyed(originKey{host: e.host(), tag: e.tag()})
		o.byName[strings.Clone(e.name)] = known
	}
	return known
}

func (o *origins) keyed(key originKey) *origin {
	if o.recent != nil && o.recent.key == key {
		return o.recent
	}
	known := o.byKey[key]
	if known == nil {
		if len(o.byKey) >= maxOrigins {
			o.reset()
		}
		known = o.newOrigin(originKey{strings.Clone(key.host), strings.Clone(key.unit), strings.Clone(key.tag)})
		o.byKey[known.key] = known
	}
	o.recent = known
	return known
}

func (o *origins) newOrigin(key originKey) *origin {
	made := &origin{key: key, host: cmp.Or(key.host, o.defaultHost), program: cmp.Or(key.tag, strings.TrimSuffix(key.unit, ".service"))}
	made.kind, made.product = classifyTag(made.program)
	// A unit's other processes, such as the tasks that Nomad starts, keep their own tags.
	switch kind, product := classifyTag(key.unit); {
	case made.kind == tagSystem:
		made.product = product
	case kind == tagProduct && made.kind != tagForeign && made.kind != tagProduct:
		made.kind = kind
		made.product = product
	case kind == tagForeign && made.kind != tagProduct:
		made.kind = kind
	}
	made.clock = o.clockOf(made.host)
	return made
}

func (o *origins) clockOf(host string) *hostState {
	if o.hosts[host] == nil {
		o.hosts[host] = &hostState{}
	}
	return o.hosts[host]
}

// attribute says whose a record is. fileProduct is the one that the source as a whole is said to be of.
func (o *origin) attribute(e *Event, h *header, fileProduct string) {
	switch o.kind {
	case tagProduct:
		e.Product = o.product
		return
	case tagForeign:
		e.Foreign = true
		return
	case tagSystem:
		e.Product = cmp.Or(o.product, productNamedIn(h.rest))
		e.Foreign = e.Product == ""
		return
	case tagUnknown:
		// Many programs write "[ERROR]" or "panic:". Few write it after a time in one of our formats.
		o.ours = o.ours || h.stamp.kind != noStamp || h.dialect != dialectBare && productOfContent(h) != ""
		e.Foreign = !o.ours && (fileProduct == "" || h.dialect == dialectPlain)
	}
	switch {
	case e.Foreign || h.foreign:
		e.Foreign = true
	case fileProduct != "":
		e.Product = fileProduct
	default:
		e.Product = productOfContent(h)
		if e.Product != "" {
			o.learned = e.Product
		}
	}
}
