package spec

import (
	"net/url"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/alert"
)

// Text is the part of a rule that only people read.
type Text struct {
	// Names are the values that the templates use.
	Names []string
	// Err holds the mistakes in a built-in rule's text, which loading does not look for. "tocsin rules test"
	// reports them, and a template that has one is shown as it was written.
	Err error

	summary, cause, fix prose
	links               []link
}

// link is a URL. It is for every product unless it names one.
type link struct{ url, product string }

// fill gives an alert about a product its summary, cause, fix and links.
func (t *Text) fill(a *alert.Alert, product string, f *filling) {
	a.Summary = t.summary.render(f, asSummary)
	a.Cause = t.cause.render(f, asCause)
	a.Fix = t.fix.render(f, asFix)
	for _, l := range t.links {
		if l.product == "" || product == "" || l.product == product {
			a.Links = append(a.Links, l.url)
		}
	}
}

// ruleText sets the rule's Text. Most built-in rules never fire, and compiling their templates would
// slow the start, so that waits until it is needed.
func (d *decoder) ruleText(m yamlcheck.Mapping, rule *Rule) {
	summary := d.Required(m, "summary")
	cause := m.Values["cause"]
	fix := m.Values["fix"]
	links := m.Values["links"]
	decode := func(d *decoder) *Text {
		text := &Text{}
		text.summary = d.prose(summary, "summary", rule, &text.Names)
		text.cause = d.prose(cause, "cause", rule, &text.Names)
		text.fix = d.prose(fix, "fix", rule, &text.Names)
		text.links = d.links(links)
		text.Err = d.Err()
		return text
	}
	if d.deferText {
		rule.Text = sync.OnceValue(func() *Text { return decode(newDecoder(rule.Source.File, nil)) })
		return
	}
	text := decode(d)
	rule.Text = func() *Text { return text }
}

func (d *decoder) links(list *yaml.Node) (links []link) {
	for _, n := range yamlcheck.Items(list) {
		if n.Kind != yaml.MappingNode {
			links = append(links, d.link(n, ""))
			continue
		}
		byProduct := d.Mapping(n, "a link", product.Names...)
		for _, name := range product.Names {
			if n := byProduct.Values[name]; n != nil {
				links = append(links, d.link(n, name))
			}
		}
	}
	return links
}

func (d *decoder) link(n *yaml.Node, product string) link {
	address := d.Text(n, "a link")
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		d.Fail(n, "the link %q must be an http or https URL", address)
	}
	return link{url: address, product: product}
}
