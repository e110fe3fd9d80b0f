//go:build e2e

package cascades

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

const (
	projectDir    = "../.."
	recordingsDir = projectDir + "/testdata/cascades"
	failuresDir   = projectDir + "/.tools/failed-cascades"
)

// row is a recording's line in index.jsonl.
type row struct {
	ID         string            `json:"id"`
	Products   map[string]string `json:"products"`
	Verdict    string            `json:"verdict"`
	What       string            `json:"what"`
	InjectedAt time.Time         `json:"injected_at"`
	Faults     []fault           `json:"faults"`
}

type fault struct {
	Culprits []string `json:"culprits,omitempty"`
	Also     []string `json:"also"`
}

var (
	capital       = regexp.MustCompile(`[A-Z]+`)
	bannerVersion = regexp.MustCompile(`(?m)^ +Version: (?:'v|Vault v)?(\d+\.\d+\.\d+)`)
)

// newRow gives TestVaultSealed the ID vault-sealed.
func newRow(testName string) row {
	id := strings.TrimPrefix(strings.ToLower(capital.ReplaceAllString(testName, "-$0")), "-test-")
	return row{ID: id, Products: map[string]string{}, Verdict: "healthy", Faults: []fault{}}
}

// save copies the logs while the stacks still run, so that their end is not in them.
func (r *recording) save() {
	r.copyLogs(recordingsDir)
	for _, m := range r.machines {
		for product := range m.programs {
			// The first banner has the version from before any upgrade.
			r.row.Products[product] = bannerVersion.FindStringSubmatch(m.log(product))[1]
		}
	}
	r.updateIndex()
}

func (r *recording) keepLogsIfFailed() {
	if r.t.Failed() {
		r.t.Logf("the logs are in %s", r.copyLogs(failuresDir))
	}
}

// copyLogs replaces this recording's folder in parent, and returns its path.
func (r *recording) copyLogs(parent string) string {
	// The programs see only /opt, but they can name their own binary and the kernel.
	tools := testenv.Must(filepath.EvalSymlinks(testenv.Must(filepath.Abs(projectDir + "/.tools"))))
	kernel := strings.TrimSpace(run(r.t, "uname", "--kernel-release"))
	anonymous := strings.NewReplacer(tools, "/opt", kernel, "6.1.0")
	dir := testenv.Must(filepath.Abs(filepath.Join(parent, r.row.ID)))
	must(r.t, os.RemoveAll(dir))
	must(r.t, os.MkdirAll(dir, 0o755))
	for _, entry := range testenv.Must(os.ReadDir(logDir)) {
		text := anonymous.Replace(string(testenv.Must(os.ReadFile(filepath.Join(logDir, entry.Name())))))
		must(r.t, os.WriteFile(filepath.Join(dir, entry.Name()+".gz"), []byte(testenv.Gzip(text)), 0o644))
	}
	return dir
}

// updateIndex replaces this recording's row. It locks the file, because recordings run side by side.
func (r *recording) updateIndex() {
	index, err := os.OpenFile(filepath.Join(recordingsDir, "index.jsonl"), os.O_RDWR|os.O_CREATE, 0o644)
	must(r.t, err)
	defer index.Close()
	must(r.t, syscall.Flock(int(index.Fd()), syscall.LOCK_EX))

	lines := []string{string(testenv.Must(json.Marshal(r.row))) + "\n"}
	for line := range strings.Lines(string(testenv.Must(io.ReadAll(index)))) {
		if gjson.Get(line, "id").String() != r.row.ID {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	must(r.t, os.WriteFile(index.Name(), []byte(strings.Join(lines, "")), 0o644))
}
