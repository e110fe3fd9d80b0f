package mask

import "strings"

// maskBareKeys masks the encoded keys that follow, on the same line, a word that speaks of such keys. That
// finds a gossip key or an unseal key wherever a command or a message puts it.
func maskBareKeys(text string) string {
	for _, topic := range [...]string{"eyring", "ossip", "ncrypt", "nseal", "rekey", "generate-root", "AES"} {
		r := redaction{text: text}
		for at := indexOrEnd(text, 0, topic); at < len(text); at = indexOrEnd(text, at, topic) {
			line := text[:indexOrEnd(text, at, "\n")]
			for at < len(line) {
				end := skipWhile(line, at, func(c byte) bool { return isBase64(c) && c != '=' })
				end = skipWhile(line[:min(len(line), end+len("=="))], end, func(c byte) bool { return c == '=' })
				if isBareKey(line[at:end], line[at-min(at, 1):at]) {
					r.hide(at, end)
				}
				at = max(end, at+1)
			}
		}
		text = r.result()
	}
	return text
}

// isBareKey leaves alone Vault's accessors, which are shorter and have no padding, and labelled digests.
func isBareKey(word, before string) bool {
	const (
		shortestUnpadded = 32
		shortestHex      = 64
	)
	if len(word) >= shortestHex && isHex(word) {
		return before == " "
	}
	return looksLikeKey(word) && (len(word) >= shortestUnpadded || strings.HasSuffix(word, "="))
}

func isHex(s string) bool { return strings.Trim(s, "0123456789abcdef") == "" }

// looksLikeKey tells random bytes in base64 from a path or a name, even one in mixed case. In random text,
// more than half of the neighbouring characters differ in being upper case, lower case or a digit.
func looksLikeKey(s string) bool {
	const shortest = 20
	inKey := func(c byte) bool { return isBase64(c) || isBase64URL(c) || c == '%' }
	if len(s) < shortest || skipWhile(s, 0, inKey) < len(s) || !isMixedBase64(s) && !strings.HasSuffix(s, "=") {
		return false
	}
	if strings.HasSuffix(s, "=") && len(s)%4 == 0 && looksRandom(s) {
		return true
	}
	changes := 0
	for i := 1; i < len(s); i++ {
		// ASCII has the digits, the upper case and the lower case each in a block of 32.
		if isAlphanumeric(s[i-1]) && isAlphanumeric(s[i]) && s[i-1]/32 != s[i]/32 {
			changes++
		}
	}
	return changes*3 >= len(s)
}

// fits reports whether a value can be the secret that its name announces, and not its path or its name.
func (kind secretName) fits(value string) bool {
	const shortestSignature = 20
	switch kind {
	case keyName:
		isPath := strings.HasPrefix(value, "/") || strings.HasPrefix(value, "./") || strings.HasPrefix(value, "~/")
		return looksLikeKey(value) || !isPath && !strings.Contains(value, " ")
	case signatureName:
		return len(value) >= shortestSignature && !strings.Contains(value, " ")
	case vagueName:
		return looksLikeKey(value)
	case tokenName:
		return !strings.Contains(value, " ")
	}
	return true
}
