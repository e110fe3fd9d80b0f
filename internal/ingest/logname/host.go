package logname

import (
	"cmp"
	"slices"
	"strings"
)

// LocalHost is the host of a stored log whose path names none.
const LocalHost = "local"

// Hosts names a log's host after its path below the folder that is common to all logs.
type Hosts struct {
	Common Path
	// Fallback is the host of a log whose path below Common names none.
	Fallback string
}

// Of returns the host of the log at a path.
func (h Hosts) Of(file Path) string {
	if len(file) == 0 {
		return LocalHost
	}
	if pod, _ := file.Pod(); pod != "" {
		return pod
	}
	name := file.stem()
	if isRole(name, file.Product()) {
		name = ""
	}
	name, _ = cutProgram(name)
	parts := file.Folder().Below(h.Common).hostFolders()
	if name != "" && !genericName.MatchString(name) {
		parts = append(parts, name)
	}
	// An archive often repeats its name in its top folder, and a folder in its files' names.
	return cmp.Or(strings.Join(slices.Compact(parts), "/"), h.Fallback, LocalHost)
}

// hostFolders leaves out var/log and the folders that are named after a product.
func (p Path) hostFolders() Path {
	var kept Path
	for i, folder := range p {
		rest, _ := cutProgram(folder)
		// A folder that holds var/log is a machine's, which may well be called salt-master.
		isMachine := p[i+1:].indexVarLog() == 0
		if (rest != "" || isMachine) && !genericName.MatchString(folder) && p[i:].indexVarLog() != 0 {
			kept = append(kept, folder)
		}
	}
	return kept
}

// InnermostHost returns the last of the folders that could be a host's name, or "".
func (p Path) InnermostHost() string { return p.hostFolders().Base() }

// Machine returns the name of the folder that holds var/log, or "" if the path has none.
func (p Path) Machine() string { return p[:max(p.indexVarLog(), 0)].InnermostHost() }

func (p Path) indexVarLog() int {
	for i := 1; i < len(p); i++ {
		if p[i-1] == "var" && p[i] == "log" {
			return i - 1
		}
	}
	return -1
}
