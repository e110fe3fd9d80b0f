package spec

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/rules/internal/match"
)

// prose is a summary, a cause or a fix. Log text only ever goes in as a value.
type prose struct {
	plain    string
	tested   []string           // These names choose between its wordings.
	template *template.Template // nil if the text has no action
}

// alertNames are what every template can use, besides the record's fields.
var alertNames = []string{
	"host", "product", "Product", "count", "deadline", "level", "module", "message", "program", match.PatternName,
}

// namespaces begin the dotted names that a template may write without "index".
var namespaces = []string{"error", "process"}

var (
	templateError = regexp.MustCompile(`^template: \w+:(\d+):(?:\d+:)? (?:executing "\w+" at )?`)
	unknownFunc   = regexp.MustCompile(`function "(\w+)" not defined`)
)

// prose reads a template, and adds the names that it uses to names. The rule is nil for a glossary's text.
func (d *decoder) prose(n *yaml.Node, key string, rule *Rule, names *[]string) prose {
	p := prose{plain: strings.TrimSpace(d.Text(n, key))}
	if strings.Contains(p.plain, valueMark) {
		d.Fail(n, "%s cannot hold a zero byte", key)
	}
	if !strings.Contains(p.plain, "{{") {
		return p
	}
	parsed, err := template.New(key).Option("missingkey=zero").Parse(p.plain)
	if err != nil {
		d.badTemplate(n, key, err)
		return p
	}
	known := rule.knownNames()
	sample := map[string]string{}
	use := templateUse{actions: map[*parse.ActionNode]string{}}
	use.walk(parsed.Root)
	if use.refused != "" || len(parsed.Templates()) > 1 {
		d.Fail(n, "bad template in %s: it cannot loop or call a template; write a field as {{ .name }}", key)
		return p
	}
	for _, name := range use.names {
		near := slices.IndexFunc(known, func(k string) bool { return isSlip(name, k) })
		if near >= 0 && !slices.Contains(known, name) {
			d.Fail(n, "bad template in %s: unknown name .%s; did you mean .%s? If it is a field, add it to collect",
				key, name, known[near])
		}
		sample[name] = "1"
		if !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	if err := parsed.Execute(io.Discard, sample); err != nil {
		d.badTemplate(n, key, err)
	}
	for action, name := range use.actions {
		markAction(action, name)
	}
	p.tested = use.tested
	p.template = parsed.Funcs(markFunction)
	return p
}

func (d *decoder) badTemplate(n *yaml.Node, key string, err error) {
	line := n.Line
	cause := err.Error()
	hint := "write a field as {{ .name }}"
	if m := templateError.FindStringSubmatch(cause); m != nil {
		cause = cause[len(m[0]):]
		if n.Style == yaml.LiteralStyle {
			within, _ := strconv.Atoi(m[1])
			line += within
		}
	}
	if m := unknownFunc.FindStringSubmatch(cause); m != nil {
		hint = "did you mean ." + m[1] + "?"
	}
	d.FailAt(line, "bad template in %s: %s; %s", key, cause, hint)
}

// isSlip reports whether typed is one keystroke from name. Any field may be named in a template, so
// only that much is taken for a mistake.
func isSlip(typed, name string) bool {
	sorted := func(s string) string { return string(slices.Sorted(slices.Values([]byte(s)))) }
	distance := levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(name))
	// A field such as mount is one letter from count, and few slips are in the first.
	beginsAlike := typed != "" && name != "" && strings.EqualFold(typed[:1], name[:1])
	return len(name) > 3 && beginsAlike && (distance <= 1 || distance == 2 && sorted(typed) == sorted(name))
}

// knownNames returns the names that the rule is known to have values for.
func (r *Rule) knownNames() []string {
	if r == nil {
		return nil
	}
	names := slices.Concat(alertNames, r.GroupBy, r.Collect)
	for _, m := range append([]*match.Matcher{r.Match, r.Then}, r.extractors...) {
		if m != nil {
			names = append(names, m.FieldNames()...)
		}
	}
	return names
}

// templateUse is what a template asks for.
type templateUse struct {
	names   []string
	tested  []string // These decide an "if".
	refused string
	// actions gives the name of the value that each action prints, and dot that of the nearest "with".
	actions map[*parse.ActionNode]string
	dot     string
}

func (u *templateUse) walk(node parse.Node) {
	switch n := node.(type) {
	case *parse.ListNode:
		for i := 0; n != nil && i < len(n.Nodes); i++ {
			u.walk(n.Nodes[i])
		}
	case *parse.ActionNode:
		u.actions[n] = u.firstName(n.Pipe)
	case *parse.PipeNode:
		for _, command := range n.Cmds {
			for _, arg := range command.Args {
				if text, ok := arg.(*parse.StringNode); ok && command.Args[0].String() == "index" {
					u.names = append(u.names, text.Text)
				}
				u.walk(arg)
			}
		}
	case *parse.FieldNode:
		n.Ident = joined(n.Ident)
		u.names = append(u.names, n.Ident[0])
	case *parse.VariableNode:
		if len(n.Ident) > 1 {
			n.Ident = append(n.Ident[:1], joined(n.Ident[1:])...)
			u.names = append(u.names, n.Ident[1])
		}
	case *parse.IfNode:
		before := len(u.names)
		u.walk(n.Pipe)
		u.tested = append(u.tested, u.names[before:]...)
		u.walk(n.List)
		u.walk(n.ElseList)
	case *parse.WithNode:
		outer := u.dot
		u.dot = u.firstName(n.Pipe)
		u.walk(n.List)
		u.dot = outer
		u.walk(n.ElseList)
	case *parse.RangeNode, *parse.TemplateNode:
		u.refused = n.String()
	}
}

// firstName walks a pipeline, and returns the first name that it uses.
func (u *templateUse) firstName(pipe *parse.PipeNode) string {
	before := len(u.names)
	u.walk(pipe)
	if len(u.names) == before {
		return u.dot
	}
	return u.names[before]
}

// joined makes one name of a dotted one such as .error.target, which is a single key of the values.
func joined(parts []string) []string {
	if len(parts) == 2 && slices.Contains(namespaces, parts[0]) {
		return []string{parts[0] + "." + parts[1]}
	}
	return parts
}
