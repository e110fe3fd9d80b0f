// Package mask hides the secrets in log text before it leaves the process.
package mask

import (
	"strconv"
	"strings"

	"github.com/tocsin/tocsin/internal/base/memo"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// Text returns text with its secrets replaced by "[masked]": Vault tokens and unseal keys, Consul and
// Nomad secret IDs in URLs, headers and fields, JWTs, passwords, gossip and private keys, and the
// credentials in URLs, commands and SQL. Accessor IDs are not secrets and stay.
//
// It keeps the number of lines, changes nothing when applied again, and takes
// time in proportion to the length of text.
func Text(text string) string {
	text = maskPrivateKeys(text)
	text = maskTokens(text)
	text = maskKeyShares(text)
	text = maskDSNPasswords(maskURLPasswords(text))
	return maskBareKeys(maskPhrases(maskNamedValues(text)))
}

// Field masks a field's value as it would be beside its name, which may be all that marks it as a secret.
func Field(name, value string) string { return maskedFields.Get(name, value, maskField) }

var maskedFields memo.Table[string]

func maskField(name, value string) string {
	value = Text(value)
	prefix := Text(name) + "="
	pair := prefix + strconv.Quote(value)
	maskedPair := Text(pair)
	if maskedPair == pair {
		return value
	}
	if unquoted, err := strconv.Unquote(strings.TrimPrefix(maskedPair, prefix)); err == nil {
		return unquoted
	}
	return Placeholder
}

// A redaction is a copy of a text with spans masked, from left to right. It allocates only if one is.
type redaction struct {
	text string
	done int
	out  strings.Builder
}

func (r *redaction) hide(start, end int) {
	if start < r.done || start >= end {
		return
	}
	r.out.WriteString(r.text[r.done:start])
	r.out.WriteString(Placeholder)
	r.done = end
}

func (r *redaction) result() string {
	if r.done == 0 {
		return r.text
	}
	r.out.WriteString(r.text[r.done:])
	return r.out.String()
}

// Around masks the lines before and after a record, which must not have been masked yet. It reads the three as
// one text, since a secret may begin in one and go on in the next.
func Around(before, record, after string) (maskedBefore, maskedAfter string) {
	if before == "" && after == "" {
		return "", ""
	}
	lines := strings.Split(Text(before+"\n"+record+"\n"+after), "\n")
	maskedBefore = strings.Join(lines[:strings.Count(before, "\n")+1], "\n")
	maskedAfter = strings.Join(lines[len(lines)-strings.Count(after, "\n")-1:], "\n")
	return Text(maskedBefore), Text(maskedAfter)
}
