package parser

import "strings"

// Level is a record's severity. The zero value means that the record has none.
type Level uint8

// The levels, from least to most severe. Salt's CRITICAL is Fatal.
const (
	Trace Level = iota + 1
	Debug
	Info
	Warn
	Error
	Fatal
)

var levelNames = [...]string{"", "trace", "debug", "info", "warn", "error", "fatal"}

// String returns the level's name in lower case, or "" for none.
func (l Level) String() string {
	if int(l) >= len(levelNames) {
		return ""
	}
	return levelNames[l]
}

// parseLevel returns the level that any of the formats means by the word, or none.
func parseLevel(word string) Level {
	switch word {
	case "TRACE", "trace", "GARBAGE", "TRC":
		return Trace
	case "DEBUG", "debug", "PROFILE", "DBG":
		return Debug
	case "INFO", "info", "NOTICE", "INF":
		return Info
	case "WARN", "warn", "WARNING", "warning", "WRN":
		return Warn
	case "ERROR", "error", "ERR", "err":
		return Error
	case "CRITICAL", "critical", "CRIT", "FATAL", "fatal", "EMERG", "ALERT":
		return Fatal
	}
	if strings.EqualFold(word, "warning") {
		return Warn
	}
	for level := Trace; level <= Fatal; level++ {
		if strings.EqualFold(word, levelNames[level]) {
			return level
		}
	}
	return 0
}
