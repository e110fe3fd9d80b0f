package mask

import "strings"

// maskURLPasswords masks the password in scheme://user:password@host, and a token in the user's place.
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
		_, rest, hasColon := strings.Cut(text[start:at], ":")
		if hasColon && strings.Trim(rest, "0123456789") != "" && !strings.ContainsAny(text[start:at], "@[") {
			end := skipWhile(text[:min(len(text), at+maxPassword)], at, inPassword)
			if strings.HasPrefix(text[end:], "@") {
				at = skipWhile(text, end, inAuthority)
			}
		}
		authority := text[start:at]
		colon := strings.IndexByte(authority, ':')
		host := strings.LastIndexByte(authority, '@')
		if user, _, _ := strings.Cut(authority[:max(host, 0)], ":"); isTokenAsUser(user) {
			r.hide(start, start+len(user))
		}
		if colon >= 0 && colon < host && !isPlaceholder(authority[colon+1:host]) {
			r.hide(start+colon+1, start+host)
		}
		at = max(start, at-1) // The colon of the next "://" may end this authority.
	}
}

// isTokenAsUser tells a token from an account's name. Vault makes up long names that begin with "v-".
func isTokenAsUser(user string) bool {
	const shortestWord = 20
	isOneWord := len(user) >= shortestWord && skipWhile(user, 0, isAlphanumeric) == len(user)
	return !strings.HasPrefix(user, "v-") && (isOneWord || looksGenerated(user) || looksLikeKey(user))
}

func inPassword(c byte) bool  { return c > ' ' && c != '@' && c != '"' }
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
