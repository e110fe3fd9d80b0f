// Package journal reads the systemd journal, both as it was stored and as it is written. Every reader
// gives entries, and entry.go turns those into lines.
//
// The stored formats need no systemd. A .journal file is read by decoder.go, several of them by
// files.go, and what journalctl exported by export.go and json.go.
//
// The live journal is a source for watch, in follow.go. It reads through libsystemd if the build has
// cgo and the tag sdjournal (reader_sdjournal.go), and otherwise through a journalctl child
// (reader_journalctl.go).
package journal
