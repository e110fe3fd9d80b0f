//go:build !(sdjournal && linux && cgo)

package journal

// Reader names what this build reads journal files with.
const Reader = "journalctl"
