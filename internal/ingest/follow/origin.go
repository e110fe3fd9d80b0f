package follow

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/internal/ingest/source"
)

// originOf is [originOf] for a log that one of the follower's globs matched.
func (f *follower) originOf(glob string, path logname.Path) source.Origin {
	origin := originOf(glob, path)
	if origin.Host == "" && origin.Product != "" {
		return originOf(widen(glob, f.globs), path)
	}
	return origin
}

// originOf returns what the path of a log shows. Only the part below the glob's literal folder can
// name a host, so the answer does not depend on which other files exist.
func originOf(glob string, path logname.Path) source.Origin {
	origin := source.Origin{Product: path.Product()}
	origin.Host, _ = path.Pod()
	if origin.Host != "" || isLiteral(glob) || path.Base() == journalSet {
		return origin
	}
	root, _ := doublestar.SplitPattern(glob)
	hosts := logname.Hosts{Common: splitAbsolute(root)}
	host := hosts.Of(path)
	inHostFolder := path.Folder().Below(hosts.Common).InnermostHost() != ""
	if host != logname.LocalHost && (inHostFolder || nameShowsHost(path, host)) {
		origin.Host = host
	}
	return origin
}

// widen turns one of several globs that differ only in one folder, as a shell makes of logs/*/consul.log,
// into a glob with a wildcard there, so that the folder names a host.
func widen(glob string, all []string) string {
	own := strings.Split(glob, "/")
	for at := len(own) - 2; at >= 0; at-- {
		before := strings.Join(append(slices.Clone(own[:at]), ""), "/")
		after := "/" + strings.Join(own[at+1:], "/")
		isSibling := func(other string) bool {
			return other != glob && strings.HasPrefix(other, before) && strings.HasSuffix(other, after) &&
				strings.Count(other, "/") == len(own)-1
		}
		if slices.ContainsFunc(all, isSibling) {
			return before + "*" + after
		}
	}
	return glob
}

// nameShowsHost reports whether host, which was taken from a file's name, is to be believed. A
// machine keeps its own logs in /var/log and in folders such as nomad and logs, where the rest of a
// name like nomad-client.log is a role.
func nameShowsHost(file logname.Path, host string) bool {
	folder := file.Folder()
	switch name := folder.Base(); {
	case slices.Equal(folder, logname.Path{"var", "log"}):
		return false
	case name == "log" || name == "logs":
		// People gather other machines' logs in such a folder too, under names like web-1-consul.log.
		return file.Product() != "" && strings.HasPrefix(file.Base(), host)
	default:
		return logname.Path{name}.InnermostHost() != ""
	}
}

func splitAbsolute(path string) logname.Path {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return logname.Split(path)
}
