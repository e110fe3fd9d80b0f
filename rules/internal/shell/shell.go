// Package shell writes values into commands so that a POSIX shell takes each as text.
package shell

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	plainWord      = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]*$`)
	negativeNumber = regexp.MustCompile(`^-[\d.]+$`)
)

// IsPlain reports whether a value means nothing to a shell, wherever it stands.
func IsPlain(value string) bool { return plainWord.MatchString(value) }

// Command follows the quoting of a command as it is written. The zero value is at the start of one.
type Command struct {
	// InProse means that the command may be part of a sentence, in which an apostrophe or a backtick opens nothing.
	InProse bool

	// open holds the quotes and brackets that are yet to be closed, innermost last.
	open []byte
	// last is the last byte that was written, and word says whether the word in hand has any text yet.
	last          byte
	word, escaped bool
	// unsure means that the quoting can no longer be told: in a here-document, or in a quote of several lines.
	unsure bool
}

func (c *Command) innermost() byte {
	if len(c.open) == 0 {
		return 0
	}
	return c.open[len(c.open)-1]
}

// Follow takes the next part of the command's own text.
func (c *Command) Follow(text string) {
	for _, b := range []byte(text) {
		c.follow(b)
		c.last = b
	}
}

func (c *Command) follow(b byte) {
	inside := c.innermost()
	quoted := inside == '\'' || inside == '"'
	switch {
	case c.escaped:
		c.escaped = false
	case b == inside:
		c.open = c.open[:len(c.open)-1]
	case b == '\n' && quoted, b == '<' && c.last == '<', b == '\'' && c.last == '$':
		c.unsure = true
	case inside == '\'':
		c.word = true
	case b == '\\':
		c.escaped = true
	case b == '(' && (c.last == '$' || inside == ')'):
		c.open = append(c.open, ')')
		c.word = false
	case c.InProse && (b == '`' || b == '\'' && unicode.IsLetter(rune(c.last))):
	case b == '`', !quoted && (b == '\'' || b == '"'):
		c.open = append(c.open, b)
	default:
		c.word = quoted || b != ' ' && b != '\t' && b != '\n'
	}
}

// Quote returns a value as it must be written at this place. It returns false if no way of writing it is safe.
func (c *Command) Quote(value string) (text string, ok bool) {
	isOption := !c.word && strings.HasPrefix(value, "-") && !negativeNumber.MatchString(value)
	// This way of writing an apostrophe is inert in PowerShell too, where a backslash is not.
	inSingle := strings.ReplaceAll(value, `'`, `'"'"'`)
	switch inside := c.innermost(); {
	case isOption || strings.ContainsFunc(value, unicode.IsControl):
		return "", false
	case IsPlain(value):
		text = value
	case c.unsure || c.escaped || c.last == '$' || strings.Contains(string(c.open), "`"):
		return "", false
	case inside == '\'':
		text = inSingle
	case inside == '"' && !strings.ContainsAny(value, "$`\\\"!"):
		text = value
	case inside == '"':
		text = `"'` + inSingle + `'"`
	default:
		text = `'` + inSingle + `'`
	}
	if text != "" {
		c.word = true
		c.escaped = false
		c.last = '_'
	}
	return text, true
}
