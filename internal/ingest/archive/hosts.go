package archive

import (
	"cmp"
	"context"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// nameHosts finds the folder below which a log's path names its host. It takes the folders that the
// user named, or named files in.
func (s *Set) nameHosts(ctx context.Context, roots []logname.Path) logname.Hosts {
	var all, logs []File
	for _, file := range s.Files {
		if file.absolute == "" {
			continue
		}
		all = append(all, file)
		// A stray README must not move the common folder.
		if file.explicit || logname.Split(file.absolute).NamedLikeLog() {
			logs = append(logs, file)
		}
	}
	if len(logs) == 0 {
		logs = all
	}
	// A bundle names its own hosts, and must not move the common folder either.
	others, node := withoutBundles(ctx, logs)
	if len(others) > 0 {
		logs = others
	}
	var onDisk, named logname.CommonFolder
	for _, file := range logs {
		onDisk.Add(logname.Split(file.absolute).Folder())
	}
	for _, root := range roots {
		named.Add(root)
	}
	// Whoever scans a folder that holds only worker-1/consul.log means worker-1.
	hosts := logname.Hosts{Common: onDisk.Path, Fallback: onDisk.Path.Below(named.Path).InnermostHost()}
	hosts.Fallback = cmp.Or(hosts.Fallback, node)
	if len(logs) != 1 || logs[0].Size <= 0 {
		return hosts
	}
	if members := s.commonFolderInside(ctx, logs[0]); members.Found {
		within := members.Path.Below(logname.Split(logs[0].absolute).Inside(""))
		hosts = logname.Hosts{Common: members.Path, Fallback: cmp.Or(within.Machine(), hosts.Fallback)}
	}
	return hosts
}

// commonFolderInside lists an archive that is the only input. That takes a pass of its own, which
// ends as soon as two members have no folder in common.
func (s *Set) commonFolderInside(ctx context.Context, file File) logname.CommonFolder {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var all, logs logname.CommonFolder
	depth := len(logname.Split(file.absolute))
	w := walker{ctx: ctx, visitor: Visitor{Problem: func(error) {}, Progress: func(int) {}}}
	w.list = func(member logname.Path) {
		all.Add(member.Folder())
		if member.NamedLikeLog() {
			logs.Add(member.Folder())
		}
		if logs.Found && len(logs.Path) <= depth {
			stop()
		}
	}
	w.file(file, s.stdin)
	if logs.Found {
		return logs
	}
	return all
}
