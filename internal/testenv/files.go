package testenv

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Files are contents by path.
type Files map[string]string

// Write puts the files in a new folder, and returns it.
func (f Files) Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Tar returns the files as a tar archive.
func (f Files) Tar() string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		Must(0, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name])), Mode: 0o600}))
		Must(io.WriteString(w, f[name]))
	}
	Must(0, w.Close())
	return out.String()
}

// Zip returns the files as a zip archive.
func (f Files) Zip() string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		Must(io.WriteString(Must(w.Create(name)), f[name]))
	}
	Must(0, w.Close())
	return out.String()
}

// Gzip compresses data.
func Gzip(data string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	Must(io.WriteString(w, data))
	Must(0, w.Close())
	return out.String()
}

// Must is for the steps of a test's set-up that cannot fail.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
