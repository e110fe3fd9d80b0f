//go:build !(sdjournal && linux && cgo)

package journal

// Reader names what this build follows a journal with.
const Reader = "journalctl"
