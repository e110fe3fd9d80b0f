package archive

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"github.com/tocsin/tocsin/internal/ingest/debugbundle"
	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// debugFile says what an entry is to a debug bundle. A bundle may name its node after its logs, so the
// first member that could be a bundle's starts a pass of its own over the file.
func (w *walker) debugFile(e entry) debugbundle.File {
	switch {
	case w.debug == nil || !debugbundle.MayHold(e.path):
		return debugbundle.File{HostPath: e.path}
	case !e.isMember:
		w.debug.AddFoldersAbove(e.path)
	case w.surveyFile != nil:
		w.surveyFile()
		w.surveyFile = nil
	}
	return w.debug.File(e.path)
}

func (w *walker) isDump(e entry) bool { return !e.explicit && w.debugFile(e).Dump }

// surveyor reports no problems, since the reading proper meets the same ones.
func surveyor(ctx context.Context, index *debugbundle.Index) *walker {
	return &walker{ctx: ctx, survey: index, visitor: Visitor{Problem: func(error) {}, Progress: func(int) {}}}
}

// surveyFile adds the bundles in an archive to an index.
func surveyFile(ctx context.Context, file File, index *debugbundle.Index) {
	file.journals = nil
	surveyor(ctx, index).file(file, nil)
}

// pipedBundle reads a tar archive twice, from a temporary file.
func (w *walker) pipedBundle(e entry, data io.Reader) error {
	spool, err := NewSpool()
	if err != nil {
		return err
	}
	defer spool.Close()
	_, damage := io.Copy(spool, data)
	e.piped = false
	first := surveyor(w.ctx, w.debug)
	first.budget.Earn(spool.Size())
	_ = first.tar(e, bufio.NewReader(spool.Section(0))) // The second pass meets the same error.
	return cmp.Or(damage, w.tar(e, bufio.NewReader(spool.Section(0))))
}

// withoutBundles returns the files that are no part of a bundle that names its nodes, and the node that
// those bundles are all from, if there is just one.
func withoutBundles(ctx context.Context, files []File) (others []File, node string) {
	var all debugbundle.Index
	for _, file := range files {
		path := logname.Split(file.absolute)
		known := all.Len()
		switch {
		case path.HasArchiveExtension() && len(files) > 1 && file.Size > 0 && file.Size < maxSurveyedSize:
			surveyFile(ctx, file, &all)
			if all.Len() > known {
				continue
			}
		case debugbundle.MayHold(path):
			all.AddFoldersAbove(path)
			if in := all.File(path); in.Dump || in.Node != "" {
				continue
			}
		}
		others = append(others, file)
	}
	return others, all.OnlyNode()
}

// maxSurveyedSize keeps an archive of a fleet's logs from being read once more before the scan can start.
const maxSurveyedSize = 64 << 20
