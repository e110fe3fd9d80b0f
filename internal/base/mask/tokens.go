package mask

import "strings"

// maskTokens masks the secrets that can be recognised by their form alone.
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
	const (
		oldLength   = 24 // A token of the old format has a body of this length.
		shortestCut = 8  // A token that was cut short is still masked if this much is left.
	)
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

// endsAtWordBreak reports whether a new word may start after s. An escape (\n, %3D, \u003d, a colour
// code) counts as a break, like the character that it stands for.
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
