package spec

import (
	"slices"
	"strings"
)

// Parsing YAML is most of the program's start-up time. This file cuts the built-in files, whose layout is known,
// down to what is needed at the moment.

// entryIndent stands before the keys of an entry in a built-in glossary file.
const entryIndent = "    "

// withoutKeys blanks some of the keys at one depth of a built-in file, where each key begins a line and all of its
// value is indented further. The other lines keep their numbers.
func withoutKeys(file, indent string, keys []string) string {
	var rest strings.Builder
	rest.Grow(len(file) / 2)
	inValue := false
	deeper := indent + " "
	for line := range strings.Lines(file) {
		if !strings.HasPrefix(line, deeper) && line[0] != '\n' {
			key, _, _ := strings.Cut(strings.TrimPrefix(line, indent), ":")
			inValue = slices.Contains(keys, key)
		}
		if inValue {
			line = "\n"
		}
		rest.WriteString(line)
	}
	return strings.TrimRight(rest.String(), "\n")
}

// entryAt returns a built-in glossary file with nothing but the entry whose name is on that line.
func entryAt(file string, number int) string {
	var entry strings.Builder
	at := 0
	for line := range strings.Lines(file) {
		at++
		if at > number && !strings.HasPrefix(line, entryIndent) && line[0] != '\n' {
			break
		}
		if at < number {
			line = "\n"
		}
		entry.WriteString(line)
	}
	return entry.String()
}
