package rules

import (
	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/pattern"
)

// Mask returns text with its secrets replaced by "[masked]": Vault tokens and unseal keys, Consul and
// Nomad secret IDs in URLs, headers and fields, JWTs, passwords and PEM private keys. Accessor IDs are
// not secrets and stay. Mask keeps the number of lines, changes nothing when applied again, and takes
// time in proportion to the length of text.
func Mask(text string) string { return mask.Text(text) }

// MaskField masks a field's value as it would be beside its name, which may be all that marks it as a secret.
func MaskField(name, value string) string { return mask.Field(name, value) }

// Printable returns text with every character that a terminal would act on written out as a visible
// escape, such as \x1b or \u202e. Nothing is dropped, so the reader sees what the log holds.
// Newlines and tabs stay. Given compact JSON, it returns JSON of the same value.
func Printable(text string) string { return printable.Text(text) }

// PatternOf returns the text of an event's pattern, as in [Pattern].
func PatternOf(e *parser.Event) string {
	var patterns pattern.Table
	var r match.Record
	r.Reset(e)
	return patterns.Of(&r).Text()
}
