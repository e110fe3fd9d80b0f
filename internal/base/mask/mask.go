// Package mask hides the secrets in log text before it leaves the process.
package mask

import (
	"strconv"
	"strings"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// Text returns text with its secrets replaced by "[masked]": Vault tokens and unseal keys, Consul and
// Nomad secret IDs in URLs, headers and fields, JWTs, passwords and PEM private keys. Accessor IDs are
// not secrets and stay. It keeps the number of lines, changes nothing when applied again, and takes
// time in proportion to the length of text.
func Text(text string) string {
	text = maskPrivateKeys(text)
	text = maskTokens(text)
	text = maskKeyShares(text)
	text = maskDSNPasswords(maskURLPasswords(text))
	return maskNamedValues(text)
}

// Field masks a field's value as it would be beside its name, which may be all that marks it as a secret.
func Field(name, value string) string {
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

// maskTokens masks the secrets that their shape gives away, wherever they stand.
func maskTokens(text string) string {
	r := redaction{text: text}
	for dot := 0; dot < len(text); dot++ {
		next := strings.IndexByte(text[dot:], '.')
		if next < 0 {
			break
		}
		dot += next
		if dot < r.done {
			continue
		}
		end := skipWhile(text, dot+1, isBase64URL)
		if start := jwtStart(text, r.done, dot); start >= 0 {
			for end+1 < len(text) && text[end] == '.' && isBase64URL(text[end+1]) {
				end = skipWhile(text, end+1, isBase64URL)
			}
			r.hide(start, end)
		} else if isVaultToken(text[:dot], text[dot+1:end]) {
			r.hide(dot+1, end)
		}
	}
	return r.result()
}

// jwtStart returns where the JWT header that ends at dot starts, or -1.
func jwtStart(text string, floor, dot int) int {
	const shortestHeader = len("eyJhbGciOiJub25l")
	start := dot
	for start > floor && isBase64URL(text[start-1]) {
		start--
	}
	// The header may be glued to an escape, as in "%20eyJ" or "\neyJ".
	if at := strings.Index(text[start:dot], "eyJ"); at >= 0 && dot-start-at >= shortestHeader {
		return start + at
	}
	return -1
}

// isVaultToken reports whether body, after a dot that follows before, is a token's secret part.
func isVaultToken(before, body string) bool {
	const oldLength, shortestCut = 24, 8
	if before == "" || !strings.ContainsAny(before[len(before)-1:], "sbr") {
		return false
	}
	kind := before[len(before)-1]
	before = before[:len(before)-1]
	if strings.HasSuffix(before, "hv") {
		return len(body) >= oldLength || len(body) >= shortestCut && looksRandom(body)
	}
	if !endsAtWordBreak(before) {
		return false
	}
	if kind == 'b' {
		return len(body) >= oldLength && strings.HasPrefix(body, "AAAAA")
	}
	return skipWhile(body, 0, isAlphanumeric) == oldLength && looksRandom(body[:oldLength])
}

// endsAtWordBreak counts an escape (\n, %3D, \u003d, a colour code) as a break, like what it stands for.
func endsAtWordBreak(s string) bool {
	n := len(s)
	return n == 0 || !isAlphanumeric(s[n-1]) || n >= 2 && s[n-2] == '\\' || n >= 3 && s[n-3] == '%' ||
		n >= 6 && s[n-6:n-4] == `\u` || s[n-1] == 'm' && strings.Contains(s[max(0, n-8):], "\x1b[")
}

// looksRandom tells generated text from a name in camel case or a hexadecimal ID.
func looksRandom(s string) bool {
	var upper, digits int
	for i := range len(s) {
		switch {
		case 'A' <= s[i] && s[i] <= 'Z':
			upper++
		case '0' <= s[i] && s[i] <= '9':
			digits++
		}
	}
	return upper > 0 && digits > 0 || upper*4 >= len(s)
}

// maskKeyShares masks the lists of unseal and recovery keys that initialising Vault returns as JSON.
func maskKeyShares(text string) string {
	const shortestShare = 40
	r := redaction{text: text}
	for at := indexOrEnd(text, 0, "keys"); at < len(text); at = indexOrEnd(text, at, "keys") {
		before := text[:at]
		at += len("keys")
		if !strings.HasSuffix(before, "unseal_") && !strings.HasSuffix(before, "recovery_") &&
			!strings.HasPrefix(text[at:], "_base64") && !strings.HasSuffix(before, `{"`) && !strings.HasSuffix(before, `{\"`) {
			continue
		}
		for list := text[:indexOrEnd(text, at, "]")]; at < len(list); {
			from, to := nextBase64(list, at)
			if to-from >= shortestShare && list[from-1] == '"' {
				r.hide(from, to)
			}
			at = to
		}
	}
	return r.result()
}

// maskURLPasswords masks the password in scheme://user:password@host.
func maskURLPasswords(text string) string {
	r := redaction{text: text}
	for at := 0; ; {
		next := strings.Index(text[at:], "://")
		if next < 0 {
			return r.result()
		}
		start := at + next + len("://")
		at = skipWhile(text, start, inAuthority)
		// What follows a colon and is no port is a password, which may hold a slash.
		if _, rest, ok := strings.Cut(text[start:at], ":"); ok && strings.Trim(rest, "0123456789") != "" && !strings.ContainsAny(text[start:at], "@[") {
			end := skipWhile(text[:min(len(text), at+maxPassword)], at, func(c byte) bool { return c > ' ' && c != '@' && c != '"' })
			if strings.HasPrefix(text[end:], "@") {
				at = skipWhile(text, end, inAuthority)
			}
		}
		authority := text[start:at]
		colon := strings.IndexByte(authority, ':')
		host := strings.LastIndexByte(authority, '@')
		if colon >= 0 && colon < host && !isPlaceholder(authority[colon+1:host]) {
			r.hide(start+colon+1, start+host)
		}
		at = max(start, at-1) // the colon of the next "://" may end this authority
	}
}

func skipWhile(s string, i int, in func(byte) bool) int {
	for i < len(s) && in(s[i]) {
		i++
	}
	return i
}

func isLetter(c byte) bool       { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlphanumeric(c byte) bool { return isLetter(c) || '0' <= c && c <= '9' }
func isBase64URL(c byte) bool    { return isAlphanumeric(c) || c == '-' || c == '_' }
func isBase64(c byte) bool       { return isAlphanumeric(c) || c == '+' || c == '/' || c == '=' }

func inAuthority(c byte) bool { return c > ' ' && c != '/' && c != '"' }

// maxPassword is how far a password is looked for where nothing marks its other end.
const maxPassword = 256

// maskDSNPasswords masks the password in MySQL's user:password@tcp(host), which has no scheme.
func maskDSNPasswords(text string) string {
	r := redaction{text: text}
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '@')
		if next < 0 {
			return r.result()
		}
		at += next
		if !strings.HasPrefix(text[at:], "@tcp(") && !strings.HasPrefix(text[at:], "@unix(") {
			continue
		}
		start := max(at-maxPassword, 0)
		start += strings.LastIndexAny(text[start:at], " \t\n\"'") + 1
		if _, password, ok := strings.Cut(text[start:at], ":"); ok && !isPlaceholder(password) {
			r.hide(at-len(password), at)
		}
	}
}
