package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/tocsin/tocsin/rules/internal/cluster"
	"github.com/tocsin/tocsin/rules/internal/shell"
)

const (
	// valueMark stands on each side of a value in a template's output, until the value is written for its place.
	valueMark = "\x00"
	// UnnamedHost is the host of a log that names none.
	UnnamedHost = cluster.UnnamedHost
)

// textKind says how the values in a text are written.
type textKind uint8

const (
	asSummary textKind = iota // The text is one line, with no command.
	asCause                   // Indented lines and spans in backticks are commands.
	asFix                     // Any line may be pasted.
	asCommand                 // All of the text is a command.
)

// filling is what the templates of one alert are filled with.
type filling struct {
	values map[string]string
	// lists gives the members of each value that lists several.
	lists map[string][]string
	// rendered holds the values that are commands already, and must not be quoted again.
	rendered []string
}

var markFunction = template.FuncMap{"markValue": markValue}

// markValue wraps what an action prints, unless that is one of the action's own constants.
func markValue(name string, constantsAndValue ...any) string {
	last := len(constantsAndValue) - 1
	value := fmt.Sprint(constantsAndValue[last])
	if slices.Contains(constantsAndValue[:last], any(value)) {
		return value
	}
	return valueMark + strconv.Quote(value) + name + valueMark
}

// markAction makes an action pass what it prints through [markValue].
func markAction(action *parse.ActionNode, name string) {
	if len(action.Pipe.Decl) > 0 {
		return
	}
	args := []parse.Node{parse.NewIdentifier("markValue"), &parse.StringNode{Quoted: strconv.Quote(name), Text: name}}
	for _, command := range action.Pipe.Cmds {
		for _, arg := range command.Args {
			if constant, ok := arg.(*parse.StringNode); ok {
				args = append(args, constant)
			}
		}
	}
	action.Pipe.Cmds = append(action.Pipe.Cmds, &parse.CommandNode{NodeType: parse.NodeCommand, Args: args})
}

func (p prose) render(f *filling, kind textKind) string { return f.write(p.execute(f.values), kind) }

// execute returns the text with its values marked.
func (p prose) execute(values map[string]string) string {
	var marked strings.Builder
	if p.template == nil || p.template.Execute(&marked, values) != nil {
		return p.plain
	}
	return marked.String()
}

func (f *filling) write(marked string, kind textKind) string {
	w := textWriter{filling: f, kind: kind}
	// An empty first action leaves a space, which would make a command of the first line.
	for line := range strings.Lines(strings.TrimPrefix(marked, " ")) {
		w.writeLine(line)
	}
	if kind == asSummary {
		return strings.Join(strings.Fields(w.text), " ")
	}
	return strings.TrimSpace(w.text)
}

// textWriter puts each marked value into a text in the way that its place needs.
type textWriter struct {
	*filling
	kind    textKind
	text    string
	command shell.Command
	// inCommand means that the line in hand is a command, and inCode that a span in backticks is open.
	inCommand, inCode bool
}

func (w *textWriter) writeLine(line string) {
	isCommand := w.kind == asCommand || w.kind != asSummary && (line[0] == ' ' || line[0] == '\t')
	if !isCommand || !w.inCommand {
		w.command = shell.Command{InProse: !isCommand}
	}
	w.inCommand = isCommand
	for i, part := range strings.Split(line, valueMark) {
		if i%2 == 0 {
			w.command.Follow(part)
			w.inCode = w.inCode != (!isCommand && strings.Count(part, "`")%2 == 1)
			w.text += part
			continue
		}
		quoted, _ := strconv.QuotedPrefix(part)
		value, _ := strconv.Unquote(quoted) // markValue quoted it.
		w.writeValue(part[len(quoted):], value)
	}
}

func (w *textWriter) writeValue(name, value string) {
	isCode := w.inCommand || w.inCode && w.kind != asSummary
	isUnnamedHost := value == UnnamedHost && (name == "host" || slices.Contains(conditionNames, name))
	members := w.lists[value]
	switch {
	case value != "" && slices.Contains(w.rendered, value):
		w.command.Follow(value)
		w.text += value
	case isCode && (value == "" || isUnnamedHost):
		w.text += blank(name)
	case isUnnamedHost:
		w.text = withThisHost(w.text)
	case isCode && members != nil:
		// A command takes one value where a sentence lists several.
		w.writeQuoted(name, members[0])
	case !isCode && (w.kind != asFix || members != nil && shell.IsPlain(strings.Join(members, ""))):
		w.text += value
	default:
		w.writeQuoted(name, value)
	}
}

func (w *textWriter) writeQuoted(name, value string) {
	if text, ok := w.command.Quote(value); ok {
		w.text += text
	} else {
		w.text += blank(name)
	}
}

// blank shows that the reader must supply a value, as in <ALLOC_ID>.
func blank(name string) string {
	if name == "" {
		return "<VALUE>"
	}
	return "<" + strings.ToUpper(name[strings.LastIndexByte(name, '.')+1:]) + ">"
}

// hostIsImplied matches the end of a text after which the name of a host can be left out.
var hostIsImplied = regexp.MustCompile(`(?:(?:, as seen)? on|\b(server|leader|client|agent|node|minion|master)) $`)

// withThisHost goes on with a sentence at the place where it would name a host that has no name.
func withThisHost(text string) string {
	switch {
	case hostIsImplied.MatchString(text):
		return hostIsImplied.ReplaceAllString(text, "$1")
	case text == "" || strings.HasSuffix(text, ". ") || strings.HasSuffix(text, "\n\n"):
		return text + "This host"
	}
	return text + "this host"
}
