package chain

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// goFrame matches a function's line, and the line with its file if the trace has kept that.
	goFrame     = regexp.MustCompile(`(?m)^\s*((?:\S*/)?(\S+\.\S+))\([^()\n]*\)$(?:\n\s*(?:\S*/)?(\S+\.go:\d+))?`)
	pythonFrame = regexp.MustCompile(`File "([^"]*?([^"/\\]+))", line (\d+), in (\S+)`)
)

// Frame returns the innermost frame of a stack trace whose path has one of the given parts, or "".
func Frame(trace string, parts []string) string {
	isOurs := func(path string) bool {
		path = strings.ReplaceAll(path, `\`, "/")
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(path, part) })
	}
	for _, m := range slices.Backward(pythonFrame.FindAllStringSubmatch(shortened(trace), -1)) {
		if isOurs(m[1]) {
			return m[4] + " (" + m[2] + ":" + m[3] + ")"
		}
	}
	for _, m := range goFrame.FindAllStringSubmatch(trace[:min(len(trace), 4*maxLength)], -1) {
		switch {
		case !isOurs(m[1]) || strings.Contains(m[1], "/vendor/"):
		case m[3] == "":
			return m[2]
		default:
			return m[2] + " (" + m[3] + ")"
		}
	}
	return ""
}
