package parser

import "strings"

// peelNamed reads a prefix with no time: compose's "name | ", or "tag[pid]: ".
func (e *envelope) peelNamed(s string) (string, bool) {
	end := nameEnd(s, 0)
	rest, barred := strings.CutPrefix(trimBlanks(s[end:]), "|")
	if barred && end > 1 && s[end] == ' ' && (rest == "" || rest[0] == ' ') {
		e.setHost(s[:end])
		e.present = true
		return rest[min(1, len(rest)):], true
	}
	if e.name != "" {
		return s, false
	}
	sender := *e
	if rest, ok := sender.peelSender(s, false); ok && sender.stream != "" {
		*e = sender
		return rest, true
	}
	return s, false
}

// peelBracketed reads kubectl's "[pod/name/container] ", and the uptime of short-monotonic, short-delta and dmesg.
func (e *envelope) peelBracketed(s string) (string, bool) {
	inside, rest, ok := strings.Cut(s[1:], "] ")
	if !ok {
		return s, false
	}
	if path, ok := strings.CutPrefix(inside, "pod/"); ok && isName(path) {
		pod, container, _ := strings.Cut(path, "/")
		e.setHost(pod)
		e.stream = container
		e.present = true
		return rest, true
	}
	if strings.Contains(inside, ".") && strings.Trim(inside, " .0123456789<>*") == "" {
		if after, ok := e.peelSender(rest, false); ok {
			return after, true
		}
		return rest, true
	}
	return s, false
}
