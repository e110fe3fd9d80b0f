package checkpoint

import (
	"bytes"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"
	"golang.org/x/sys/unix"
)

func sample() State {
	return State{
		Time:     time.Date(2026, 3, 1, 12, 0, 0, 5, time.UTC),
		Engine:   map[string][]byte{"/a": bytes.Repeat([]byte("engine "), 2000), "/b": []byte("b")},
		Delivery: map[string][]byte{"1": []byte("delivery")},
		Streams: map[string]Stream{
			"/var/log/consul.log": {Position: []byte{0, 1, 255}, Parser: []byte("held")},
			"/var/log/\xff.log":   {Position: []byte("7"), Absent: time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC)},
			"journal":             {},
		},
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// save writes the states in turn to a store in dir, and returns the path of its file.
func save(t *testing.T, dir string, states ...State) string {
	t.Helper()
	store, err := Open(dir, slog.New(slog.DiscardHandler))
	must(t, err)
	for _, state := range states {
		must(t, store.Save(state))
	}
	must(t, store.Close())
	return store.Path()
}

func load(t *testing.T, dir string) (state State, log string, err error) {
	t.Helper()
	var said strings.Builder
	store, err := Open(dir, slog.New(slog.NewTextHandler(&said, nil)))
	must(t, err)
	state, err = store.Load()
	must(t, store.Close())
	return state, said.String(), err
}

func wantState(t *testing.T, dir string, want State) {
	t.Helper()
	got, log, err := load(t, dir)
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" || log != "" {
		t.Errorf("state (-want +got):\n%s\nlog: %s", diff, log)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func TestNewFolderHasNoState(t *testing.T) {
	wantState(t, filepath.Join(t.TempDir(), "a", "b"), State{})
}

func TestSaveReplacesTheWholeState(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, sample())
	wantState(t, dir, sample())

	next := sample()
	next.Delivery = map[string][]byte{}
	delete(next.Streams, "journal")
	next.Streams["/var/log/consul.log"] = Stream{Position: []byte("later")}
	save(t, dir, next)
	wantState(t, dir, next)
}

func TestStateIsPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state")
	for _, path := range []string{save(t, dir, sample()), dir} {
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestSecondOpenIsRefused(t *testing.T) {
	dir := t.TempDir()
	first, err := Open(dir, slog.New(slog.DiscardHandler))
	must(t, err)
	if _, err := Open(dir, slog.New(slog.DiscardHandler)); err == nil || !strings.Contains(err.Error(), "in use by another") {
		t.Errorf("second Open: %v", err)
	}
	must(t, first.Close())
	wantState(t, dir, State{})
}

func TestNewerFormatIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	path := save(t, dir, sample())
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(bucketName)).Put([]byte(formatKey), []byte("3"))
	}))
	must(t, db.Close())
	before := read(t, path)

	if _, _, err := load(t, dir); !errors.Is(err, ErrNewerFormat) {
		t.Errorf("Load: %v, want ErrNewerFormat", err)
	}
	if !bytes.Equal(before, read(t, path)) {
		t.Error("the file changed")
	}
}

func TestCorruptFileIsSetAside(t *testing.T) {
	whole := read(t, save(t, t.TempDir(), sample()))
	metaPages := 2 * os.Getpagesize()
	for name, content := range map[string][]byte{
		"empty":         {},
		"text":          []byte("not a database\n"),
		"cut short":     whole[:metaPages+100],
		"pages zeroed":  append(bytes.Clone(whole[:metaPages]), make([]byte, len(whole)-metaPages)...),
		"value altered": bytes.Replace(whole, []byte("engine engine"), []byte("engine enjine"), 1),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, fileName)
			must(t, os.WriteFile(path, content, 0o600))

			state, log, err := load(t, dir)
			must(t, err)
			if !state.Time.IsZero() || !strings.Contains(log, "level=ERROR") || !strings.Contains(log, path+".corrupt") {
				t.Errorf("state of %v, log %q", state.Time, log)
			}
			if !bytes.Equal(content, read(t, path+".corrupt")) {
				t.Error("the file that was set aside differs")
			}
			save(t, dir, sample())
			wantState(t, dir, sample())
		})
	}
}

func TestRandomDamageNeverYieldsAWrongState(t *testing.T) {
	whole := read(t, save(t, t.TempDir(), sample()))
	random := rand.New(rand.NewPCG(1, 2))
	dir := t.TempDir()
	page := os.Getpagesize()
	for range 300 {
		content := bytes.Clone(whole)
		// The structure is at the start of each page.
		at := random.IntN(len(whole)/page)*page + random.IntN(160)
		content[at] ^= 1 << random.IntN(8)
		must(t, os.WriteFile(filepath.Join(dir, fileName), content, 0o600))

		state, log, err := load(t, dir)
		if err != nil || log == "" && !cmp.Equal(state, sample()) {
			t.Fatalf("damage at byte %d: error %v, log %q, state of %v", at, err, log, state.Time)
		}
	}
}

func TestSaveRecoversWhenThereIsRoomAgain(t *testing.T) {
	var unlimited unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &unlimited))
	withRoom := func(size uint64, f func() error) error {
		must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unlimited.Max}))
		defer func() { must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unlimited)) }()
		return f()
	}
	dir := t.TempDir()
	store, err := Open(dir, slog.New(slog.DiscardHandler))
	must(t, err)

	if withRoom(100, func() error { return store.Save(sample()) }) == nil {
		t.Error("the first Save succeeded with no room")
	}
	must(t, store.Save(sample()))
	large := sample()
	large.Engine["/a"] = make([]byte, 4<<20)
	if withRoom(1<<20, func() error { return store.Save(large) }) == nil {
		t.Error("a large Save succeeded with little room")
	}
	must(t, store.Close())
	wantState(t, dir, sample())
	save(t, dir, large)
	wantState(t, dir, large)
}

func TestLostFileIsNoticedAndWrittenAgain(t *testing.T) {
	for name, lose := range map[string]func(path string) error{
		"deleted":        os.Remove,
		"emptied":        func(path string) error { return os.Truncate(path, 0) },
		"cut short":      func(path string) error { return os.Truncate(path, 9000) },
		"folder deleted": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			store, err := Open(dir, slog.New(slog.DiscardHandler))
			must(t, err)
			must(t, store.Save(sample()))
			must(t, store.Update(sample()))
			must(t, lose(store.Path()))
			if err := store.Update(sample()); !errors.Is(err, ErrLost) || !store.WantsWhole() {
				t.Errorf("Update: %v", err)
			}
			must(t, store.Save(sample()))
			if _, err := Open(dir, slog.New(slog.DiscardHandler)); err == nil {
				t.Error("the folder is not locked")
			}
			must(t, store.Close())
			wantState(t, dir, sample())
		})
	}
}

// The file can also be cut between the check and the write, where bbolt reads past its end.
func TestWritingToAFileThatWasCutFails(t *testing.T) {
	path := save(t, t.TempDir(), sample())
	must(t, os.Truncate(path, int64(2*os.Getpagesize())))
	if _, err := write(path, []entries{{"key": []byte("value")}}, nil); err == nil {
		t.Error("it succeeded")
	}
}

func TestUpdatesAddUpUntilTheFileHasGrown(t *testing.T) {
	dir := t.TempDir()
	store, err := Open(dir, slog.New(slog.DiscardHandler))
	must(t, err)
	must(t, store.Save(sample()))
	want := sample()
	want.Time = want.Time.Add(time.Hour)
	want.Engine["/c"] = []byte("c")
	delete(want.Engine, "/b")
	want.Streams["/var/log/consul.log"] = Stream{Position: []byte("later")}
	delete(want.Streams, "journal")
	must(t, store.Update(State{Time: want.Time, Engine: map[string][]byte{"/b": nil, "/c": []byte("c")}, Streams: want.Streams}))
	if store.WantsWhole() {
		t.Error("a small change has filled the file")
	}
	want.Delivery["2"] = make([]byte, minGrowth)
	must(t, store.Update(State{Time: want.Time, Delivery: map[string][]byte{"2": want.Delivery["2"]}, Streams: want.Streams}))
	if !store.WantsWhole() {
		t.Error("the file may grow without end")
	}
	must(t, store.Close())
	wantState(t, dir, want)
}
