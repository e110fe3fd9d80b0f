package input

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/rotation"
)

// LocalHost is the host of a log whose path names none.
const LocalHost = "local"

var (
	// A program's name, as a word of a file's name. The first group is the name.
	programName = regexp.MustCompile(`(?i)(?:^|[-_. ])(` +
		`(?:consul|nomad|vault|openbao|bao)(?:[-_.](?:agent|audit|proxy))?|` +
		`salt(?:[-_.]?(?:minion|master|api|syndic|call|proxy|key|ssh|cloud))?|minion)(?:$|[-_. ])`)
	logExtension     = regexp.MustCompile(`(?i)(?:\.(?:log|txt|jsonl?|ndjson|csv|out|err|stdout|stderr|export|journal~?|service))+$`)
	archiveExtension = regexp.MustCompile(`(?i)\.(?:tar(?:\.(?:gz|zstd?|xz|bz2))?|tgz|tzst|txz|tbz2?|zip)$`)
	// Configuration, code and data, which bear a product's name without being its log.
	otherExtension = regexp.MustCompile(`(?i)\.(?:hcl|ya?ml|conf|cfg|toml|env|sls|tf|tpl|py|go|sh|md|rst|html|pem|pub|crt|pid|prof|db|snap)$`)
	// Words for a log or its folder that are no host's name.
	commonName = regexp.MustCompile(`(?i)^(?:logs?|syslog|messages|daemon|journal|agent|audit|monitor|current|output|stdout|stderr)$`)
)

// elements splits a path. It treats ".." as a root does, so a member stays inside its archive.
func elements(name string) []string {
	return strings.FieldsFunc(path.Clean("/"+filepath.ToSlash(name)), func(r rune) bool { return r == '/' })
}

// stem is a file's name without its extensions and the marks of rotation.
func stem(base string) string {
	return logExtension.ReplaceAllString(rotation.Parse(base).Log, "")
}

// cutProgram finds the last program name in a stem, and returns its product and the rest. The rest
// keeps a name that a number follows, since "consul-1" is a host.
func cutProgram(stem string) (rest, product string) {
	start, end := -1, 0
	for {
		at := programName.FindStringSubmatchIndex(stem[end:])
		if at == nil {
			break
		}
		start, end = end+at[2], end+at[3]
	}
	if start < 0 {
		return stem, ""
	}
	switch name := strings.ToLower(stem[start:end]); {
	case strings.HasPrefix(name, "consul"):
		product = "consul"
	case strings.HasPrefix(name, "nomad"):
		product = "nomad"
	case strings.HasPrefix(name, "salt"), name == "minion":
		product = "salt"
	default:
		product = "vault"
	}
	switch after := stem[end:]; {
	case len(after) > 1 && after[1] >= '0' && after[1] <= '9':
		return stem, product
	case start == 0:
		return strings.TrimLeft(after, "-_. "), product
	default:
		return stem[:start-1] + after, product
	}
}

// productOf returns the product that a file's name shows, or else its folder's, as /var/log/salt does.
func productOf(file []string) string {
	if len(file) == 0 || otherExtension.MatchString(file[len(file)-1]) {
		return ""
	}
	name := stem(file[len(file)-1])
	if _, product := cutProgram(name); product != "" || len(file) == 1 {
		return product
	}
	// A folder that merely has a product's name can hold anything, so the file's must be a log's too.
	rest, product := cutProgram(file[len(file)-2])
	if rest == "" && (commonName.MatchString(name) || product == "salt" && isSaltLog(name)) {
		return product
	}
	return ""
}

func isSaltLog(name string) bool {
	return slices.Contains([]string{"master", "minion", "api", "syndic", "proxy", "key", "ssh", "cloud"}, name)
}

// namedLikeLog reports whether a file's name promises a log or an archive.
func namedLikeLog(file []string) bool {
	if len(file) == 0 {
		return false
	}
	base := file[len(file)-1]
	return productOf(file) != "" || hasLogExtension(base) || commonName.MatchString(stem(base)) || archiveExtension.MatchString(base)
}

func hasLogExtension(base string) bool {
	return strings.HasSuffix(rotation.Parse(base).Log, ".log")
}

// inside returns the path of an archive's member, as if the archive were a folder.
func inside(archive []string, member string) []string {
	folder := slices.Clone(archive)
	if last := len(folder) - 1; last >= 0 {
		folder[last] = cmp.Or(archiveExtension.ReplaceAllString(folder[last], ""), folder[last])
	}
	return append(folder, elements(member)...)
}

// hostNamer names a log's host after its path below the folder common to all logs.
type hostNamer struct {
	common []string
	// fallback is for a log whose path below common names no host.
	fallback string
}

// newHostNamer takes the folders that the user named, or named files in.
func (s *Set) newHostNamer(ctx context.Context, roots [][]string) hostNamer {
	var all, logs []File
	for _, file := range s.Files {
		if file.absolute == "" {
			continue
		}
		all = append(all, file)
		if file.explicit || namedLikeLog(elements(file.absolute)) {
			logs = append(logs, file)
		}
	}
	if len(logs) == 0 {
		logs = all // otherwise a stray README does not move the common folder
	}
	var onDisk, named commonFolder
	for _, file := range logs {
		onDisk.addFile(elements(file.absolute))
	}
	for _, root := range roots {
		named.add(root)
	}
	// Whoever scans a folder that holds only worker-1/consul.log means worker-1.
	namer := hostNamer{common: onDisk.path, fallback: lastHost(below(named.path, onDisk.path))}
	if len(logs) == 1 && logs[0].Size > 0 {
		if members := s.commonFolderInside(ctx, logs[0]); members.found {
			namer.common = members.path
			within := below(inside(elements(logs[0].absolute), ""), members.path)
			if at := indexVarLog(within); at >= 0 {
				namer.fallback = cmp.Or(lastHost(within[:at]), namer.fallback)
			}
		}
	}
	return namer
}

// commonFolderInside lists an archive that is the only input. That takes a pass of its own, which
// ends as soon as two members have no folder in common.
func (s *Set) commonFolderInside(ctx context.Context, file File) commonFolder {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var all, logs commonFolder
	depth := len(elements(file.absolute))
	w := walker{ctx: ctx, visitor: Visitor{Problem: func(error) {}, Progress: func(int) {}}}
	w.list = func(member []string) {
		all.addFile(member)
		if namedLikeLog(member) {
			logs.addFile(member)
		}
		if logs.found && len(logs.path) <= depth {
			stop()
		}
	}
	w.file(file, s.stdin)
	if logs.found {
		return logs
	}
	return all
}

func (h hostNamer) host(file []string) string {
	if len(file) == 0 {
		return LocalHost
	}
	folders, name := file[:len(file)-1], stem(file[len(file)-1])
	if productOf(file) == "salt" && isSaltLog(name) {
		name = ""
	}
	name, _ = cutProgram(name)
	parts := hostFolders(below(h.common, folders))
	if name != "" && !commonName.MatchString(name) {
		parts = append(parts, name)
	}
	// An archive often repeats its name in its top folder, and a folder in its files' names.
	return cmp.Or(strings.Join(slices.Compact(parts), "/"), h.fallback, LocalHost)
}

// hostFolders leaves out var/log and the folders that are named after a product.
func hostFolders(folders []string) []string {
	var kept []string
	for i, folder := range folders {
		rest, _ := cutProgram(folder)
		isRoot := indexVarLog(folders[i+1:]) == 0 // a machine's, which may well be called salt-master
		if (rest != "" || isRoot) && !commonName.MatchString(folder) && indexVarLog(folders[i:]) != 0 {
			kept = append(kept, folder)
		}
	}
	return kept
}

func lastHost(folders []string) string {
	if kept := hostFolders(folders); len(kept) > 0 {
		return kept[len(kept)-1]
	}
	return ""
}

func indexVarLog(folders []string) int {
	for i := 1; i < len(folders); i++ {
		if folders[i-1] == "var" && folders[i] == "log" {
			return i - 1
		}
	}
	return -1
}

// commonFolder is the deepest folder that holds all that was added to it.
type commonFolder struct {
	path  []string
	found bool
}

func (c *commonFolder) addFile(file []string) { c.add(file[:max(len(file)-1, 0)]) }

func (c *commonFolder) add(folder []string) {
	if !c.found {
		c.path, c.found = folder, true
	}
	c.path = folder[:len(folder)-len(below(c.path, folder))]
}

// below returns what is left of a path after the part that it shares with folder.
func below(folder, path []string) []string {
	for len(folder) > 0 && len(path) > 0 && folder[0] == path[0] {
		folder, path = folder[1:], path[1:]
	}
	return path
}
