package acceptance

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the files in testdata/golden")

// projectData is the testdata folder at the top of the project.
var projectData = filepath.Join("..", "..", "testdata")

// pageAssets finds the page's style sheet and script, and their digests. They are copied from source files
// and tested in a browser, so the golden files leave them out.
var pageAssets = regexp.MustCompile(`(?s)(<style>|<script type="module">|sha256-).*?(</style>|</script>|=&#39;)`)

func TestReportsMatchTheGoldenFiles(t *testing.T) {
	t.Parallel()
	scans := map[string][]string{
		"incidents": {"--tz=UTC", "incidents"},
		"mixed":     {"--tz=+05:30", "--no-builtin", "--rules=state/format-1-full/rules", "golden/mixed.log"},
	}
	extensions := map[string]string{"text": ".txt", "json": ".jsonl", "html": ".html"}
	for name, args := range scans {
		for format, extension := range extensions {
			t.Run(name+extension, func(t *testing.T) {
				cmd := exec.CommandContext(t.Context(), tocsin(t), "scan", "--fail-on=never", "--format="+format)
				cmd.Args = append(cmd.Args, args...)
				cmd.Dir = projectData
				output, err := cmd.Output()
				must(t, err)
				got := pageAssets.ReplaceAllString(string(output), "${1}…${2}")

				golden := filepath.Join(projectData, "golden", name+extension)
				if *update {
					must(t, os.WriteFile(golden, []byte(got), 0o600))
				}
				if diff := cmp.Diff(strings.Split(read(t, golden), "\n"), strings.Split(got, "\n")); diff != "" {
					t.Errorf("the report has changed; if that is meant, run `make golden` (-want +got):\n%s", diff)
				}
			})
		}
	}
}
