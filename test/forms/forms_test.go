package forms

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/tocsin/tocsin/internal/testenv"
)

const blockedRule = `id: blocked
severity: critical
match:
  product: consul
  message: {contains: deregistration blocked}
  fields: {accessorID: anonymous token}
collect: [service]
summary: Blocked on {{ .host }}
cause: A token is missing.
fix: Add it.
`

var start = time.Date(2024, 3, 1, 10, 0, 0, 100e6, time.UTC)

const hclogTime = "2006-01-02T15:04:05.000Z0700"

// blocked is a line that the rule matches, some seconds after start.
func blocked(seconds int, service string) string {
	return start.Add(time.Duration(seconds)*time.Second).Format(hclogTime) +
		` [WARN]  agent: Service deregistration blocked by ACLs: service=` + service + ` accessorID="anonymous token"` + "\n"
}

type files = testenv.Files

// incident is three matching records, a minute apart. The rule needs the last line of the second.
var incident = blocked(0, "a") +
	strings.Replace(blocked(60, "b"), " accessorID", "\n  error=\n  | denied\n   accessorID", 1) +
	blocked(120, "c")

// inJSON returns the incident's records as hclog's JSON.
func inJSON() (records []string) {
	for i, fields := range []string{`"service":"a"`, `"error":"denied","service":"b"`, `"service":"c"`} {
		records = append(records, fmt.Sprintf(`{"@level":"warn","@message":"Service deregistration blocked by ACLs","@module":"agent",`+
			`"@timestamp":%q,"accessorID":"anonymous token",%s}`, start.Add(time.Duration(i)*time.Minute).Format(time.RFC3339Nano), fields))
	}
	return records
}

// eachLine rewrites the incident's lines, which it gives with their records' times.
func eachLine(rewrite func(at time.Time, line string) string) string {
	var out strings.Builder
	var at time.Time
	for line := range strings.Lines(incident) {
		if stamp, _, _ := strings.Cut(line, " "); stamp != "" {
			at = testenv.Must(time.Parse(hclogTime, stamp))
		}
		out.WriteString(rewrite(at, strings.TrimSuffix(line, "\n")) + "\n")
	}
	return out.String()
}

// behind puts a prefix before each line, with the time in the given layout for "@".
func behind(layout, prefix string) string {
	return eachLine(func(at time.Time, line string) string {
		return strings.ReplaceAll(prefix, "@", at.Format(layout)) + line
	})
}

func reversed(text string) string {
	lines := slices.Collect(strings.Lines(text))
	slices.Reverse(lines)
	return strings.Join(lines, "")
}

func output(t *testing.T, stdin, tool string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, tool), args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Env = append(os.Environ(), "TZ=Asia/Tokyo")
	return string(testenv.Must(cmd.Output()))
}

// journalOf writes the incident, one entry a line, with another program's entries between. With
// rotateAt, a new file begins at that line.
func journalOf(t *testing.T, rotateAt ...string) *testenv.Journal {
	t.Helper()
	journal := testenv.NewJournal(t)
	lag := time.Duration(0)
	var entries []testenv.JournalEntry
	eachLine(func(at time.Time, line string) string {
		if slices.Contains(rotateAt, line) {
			journal.Append(entries...)
			journal.Rotate()
			entries = nil
		}
		lag += 2 * time.Millisecond
		entries = append(entries,
			testenv.JournalEntry{Time: at.Add(lag), Host: "web", Unit: "consul.service", Tag: "consul", Message: line, Fields: map[string]string{"_PID": "7"}},
			testenv.JournalEntry{Time: at.Add(lag + time.Millisecond), Host: "web", Unit: "ssh.service", Tag: "sshd", Message: "Connection closed"})
		return ""
	})
	journal.Append(entries...)
	return journal
}

func containers(t *testing.T) map[string]files {
	t.Helper()
	journal := journalOf(t)
	split := journalOf(t, "  | denied")
	binary := string(testenv.Must(os.ReadFile(journal.Path())))
	folder := files{}
	for _, file := range testenv.Must(os.ReadDir(split.Dir)) {
		folder["journal/"+file.Name()] = string(testenv.Must(os.ReadFile(split.Dir + "/" + file.Name())))
	}
	forms := map[string]files{
		"gzip":              {"web-consul.log": testenv.Gzip(incident)},
		"gzip in two parts": {"web-consul.log": testenv.Gzip(incident[:50]) + testenv.Gzip(incident[50:])},
		"tar":               {"data": files.Tar(files{"web/var/log/consul.log": incident})},
		"zip":               {"data": files.Zip(files{"web-consul.log": incident})},
		"debug bundle":      {"data": testenv.Gzip(files.Tar(files{"debug/index.json": "{}", "debug/web-consul.log": incident, "debug/heap.prof": testenv.Gzip("\x01\x02\x03\x04")}))},
		"nested":            {"data": files.Zip(files{"web.tgz": testenv.Gzip(files.Tar(files{"consul.log.1.gz": testenv.Gzip(incident)}))})},
		"journal file":      {"data": binary},
		"journal folder":    folder,
		"journal in gzip":   {"data": testenv.Gzip(binary)},
		"journal in tar":    {"data": testenv.Gzip(files.Tar(files{"var/log/journal/1/system.journal": binary}))},
		"journal and file":  {"system.journal": binary, "web-consul.log": incident},
	}
	for _, tool := range []string{"zstd", "xz", "bzip2"} {
		forms[tool] = files{"web-consul.log": output(t, incident, tool, "-c")}
	}
	for _, format := range strings.Fields("export json json-pretty json-seq short short-precise short-iso short-iso-precise short-full short-unix short-monotonic short-delta with-unit") {
		text := output(t, "", "journalctl", "--file", journal.Path(), "-o", format)
		forms["journalctl "+format] = files{"data": text}
		if format != "short-monotonic" && format != "short-delta" { // whose lines carry no time
			forms["journalctl -r "+format] = files{"data": output(t, "", "journalctl", "--file", journal.Path(), "-r", "-o", format)}
		}
		if format == "json" {
			forms["journalctl json, UTF-16"] = files{"data": utf16(unicode.LittleEndian, unicode.UseBOM, text)}
		}
	}
	return forms
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	return testenv.Must(unicode.UTF16(order, mark).NewEncoder().String(text))
}

func texts() map[string]string {
	syslog := behind(time.Stamp, "@ web consul[7]: ")
	return map[string]string{
		"JSON with plain lines": strings.Join(inJSON(), "\nplain\n") + "\nplain\n",
		"before hclog":          strings.NewReplacer("2024-03-01T", "    2024/03/01 ", "Z [", " [").Replace(incident),
		"no time of its own":    strings.NewReplacer("2024-03-01T10:00:00.100Z [", "[", "2024-03-01T10:01:00.100Z [", "[", "2024-03-01T10:02:00.100Z [", "[").Replace(behind(time.RFC3339Nano, "@ web consul[7]: ")),
		"RFC 3164":              behind(time.Stamp, "<28>@ web consul[7]: "),
		"RFC 5424":              behind(time.RFC3339Nano, "<28>1 @ web consul 7 - - "),
		"rsyslog":               behind(time.RFC3339Nano, "@ web consul[7]: "),
		"localised month":       behind(time.TimeOnly, "mars 01 @ web consul[7]: "),
		"no host":               behind(time.Stamp, "@ consul[7]: "),
		"no PID":                behind(time.Stamp, "@ web consul: "),
		"the tag bash":          behind(time.Stamp, "@ web bash[7]: "),
		"interleaved":           strings.ReplaceAll(syslog, "error=\n", "error=\nMar  1 10:01:00 web cron[9]: tick\n"),
		"compose":               behind("", "web  | "),
		"kubectl":               behind(time.RFC3339Nano, "[pod/web/consul] @ "),
		"unknown prefix":        behind(time.TimeOnly, "(job 12) @ ~ "),
		"Docker": eachLine(func(at time.Time, line string) string {
			return fmt.Sprintf(`{"log":%s,"stream":"stderr","time":%q}`, testenv.Must(json.Marshal(line+"\n")), at.Format(time.RFC3339Nano))
		}),
		"CRI with partial lines": eachLine(func(at time.Time, line string) string {
			return fmt.Sprintf("%[1]s stderr P %[2]s\n%[1]s stderr F %[3]s", at.Format(time.RFC3339Nano), line[:len(line)/2], line[len(line)/2:])
		}),
		"CRLF":                 strings.ReplaceAll(incident, "\n", "\r\n"),
		"CR":                   strings.ReplaceAll(incident, "\n", "\r"),
		"no-break spaces":      strings.ReplaceAll(incident, " ", "\u00a0"),
		"byte-order mark":      "\ufeff" + incident,
		"UTF-16":               utf16(unicode.LittleEndian, unicode.UseBOM, incident),
		"UTF-16, big-endian":   utf16(unicode.BigEndian, unicode.UseBOM, incident),
		"colour":               strings.ReplaceAll(incident, "[WARN] ", "\x1b[93m[WARN] \x1b[0m"),
		"invalid UTF-8":        "\xff\xc3\n" + strings.Replace(incident, "service=a", "node=d\xe9ni\xe9 service=a", 1),
		"runs of NUL":          strings.Repeat("\x00", 9000) + strings.Replace(incident, "2024-03-01T10:02", "2024-03\x00\x00\x00\x002024-03-01T10:02", 1),
		"no final newline":     strings.TrimSuffix(incident, "\n"),
		"newest first":         reversed(incident),
		"syslog, newest first": reversed(syslog),
		"in a ticket":          "Hello, we see this:\n\n```text\n" + incident + "```\nAny ideas?\n",
		"quoted":               "You wrote:\n" + behind("", "> "),
	}
}
