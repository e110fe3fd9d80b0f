package pattern

import "strings"

// appendWords splits text at blanks, and blanks out its values. A run of values becomes one.
func appendWords(dst []string, text string) []string {
	for previous := ""; len(dst) < maxShapeWords; {
		var word string
		word, text = nextWord(text)
		if word == "" {
			break
		}
		kept := word
		bare := trimPunctuation(word)
		if isValue(bare) && (!isStatus(bare) || !strings.HasSuffix(strings.ToLower(previous), "code:")) {
			kept = blankFor(word)
		}
		previous = word
		if len(dst) > 0 && dst[len(dst)-1] == blank && strings.HasPrefix(kept, blank) {
			dst = dst[:len(dst)-1]
		}
		dst = append(dst, kept)
	}
	return dst
}

// nextWord takes a quoted value, spaces and all, for one word.
func nextWord(text string) (word, rest string) {
	for text != "" && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	from := 0
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		from = strings.IndexByte(text[1:], text[0]) + 1
	}
	if end := strings.IndexByte(text[from:], ' '); end >= 0 {
		return text[:from+end], text[from+end:]
	}
	return text, ""
}

var punctuation = [256]bool{
	':': true, ',': true, '.': true, ';': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true,
}

func trimPunctuation(word string) string {
	for word != "" && punctuation[word[0]] {
		word = word[1:]
	}
	for word != "" && punctuation[word[len(word)-1]] {
		word = word[:len(word)-1]
	}
	return word
}

func blankFor(word string) string {
	if strings.HasSuffix(word, ":") {
		return blank + ":"
	}
	return blank
}

// isValue reports whether a word is an ID, a number, an address, a path, a pair or a quotation.
func isValue(word string) bool {
	switch word {
	case "", "x509", "i/o", "I/O", "input/output", "ipv4", "IPv4", "ipv6", "IPv6",
		"http2", "sha256", "base64", "s3", "S3", "utf-8", "UTF-8":
		return false
	}
	if word[0] == '"' || word[0] == '\'' || len(word) > maxWordLength {
		return true
	}
	dots := 0
	for i := range len(word) {
		switch c := word[i]; {
		case c-'0' <= 9, c == '/', c == '\\', c == '=', c == '@':
			return true
		case c == '.':
			dots++
		}
	}
	// A dotted word in lower case names a host or a file, unlike Node.Register.
	return dots > 0 && strings.ToLower(word) == word
}

// isStatus reports whether a word is an HTTP status of failure, which tells errors apart.
func isStatus(word string) bool {
	return len(word) == 3 && (word[0] == '4' || word[0] == '5') && word[1]-'0' <= 9 && word[2]-'0' <= 9
}
