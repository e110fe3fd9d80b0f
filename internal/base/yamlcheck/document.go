package yamlcheck

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// MaxFileSize is the most bytes that a file may hold.
const MaxFileSize = 1 << 20

const (
	defaultMaxNodes = 100_000
	defaultMaxDepth = 50
	noBreakSpace    = "\u00a0"
)

// ReadFile returns a file's text. The file is UTF-8 unless a byte-order mark says that it is UTF-16.
// The subject is what the file holds, such as "rule".
func ReadFile(name, subject string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxFileSize {
		return "", fmt.Errorf("%s: larger than the limit of %d MiB for a %s file", name, MaxFileSize>>20, subject)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

// Document returns the root of the text's one document, with its aliases expanded. It returns nil if
// the text is empty or cannot be read.
func (d *Decoder) Document(text string) *yaml.Node {
	roots, err := parse(text, cmp.Or(d.MaxDocuments, math.MaxInt))
	if err != nil {
		d.failSyntax(text, err)
		return nil
	}
	if len(roots) == 0 {
		if !d.MayBeEmpty {
			d.FailAt(1, "the file holds no %s", d.Subject)
		}
		return nil
	}
	if len(roots) > 1 {
		d.Fail(roots[1], "a second document begins here; put each %s in a file of its own", d.Subject)
		return nil
	}
	maxNodes := cmp.Or(d.MaxNodes, defaultMaxNodes)
	maxDepth := cmp.Or(d.MaxDepth, defaultMaxDepth)
	nodesLeft := maxNodes
	if !expandAliases(roots[0], maxDepth, &nodesLeft) {
		d.FailAt(1, "the %s has more than %d values or is nested more than %d deep, counting aliases",
			d.Subject, maxNodes, maxDepth)
		return nil
	}
	return roots[0]
}

// parse returns the roots of the documents that are not empty.
func parse(text string, maxDocuments int) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	stream := yaml.NewDecoder(strings.NewReader(text))
	for range maxDocuments {
		var document yaml.Node
		err := stream.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if root := document.Content[0]; root.Tag != "!!null" {
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// expandAliases replaces each alias with the node that it names, and reports whether the result is
// within the limits.
func expandAliases(n *yaml.Node, depthLeft int, nodesLeft *int) bool {
	*nodesLeft--
	if *nodesLeft < 0 || depthLeft < 0 {
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !expandAliases(n.Content[i], depthLeft-1, nodesLeft) {
			return false
		}
	}
	return true
}

// Decode fills in target, a pointer, from a node whose keys and values the caller has checked.
func (d *Decoder) Decode(n *yaml.Node, target any) {
	if err := n.Decode(target); err != nil {
		line, cause := splitLibraryError(err)
		d.FailAt(cmp.Or(line, n.Line), "not valid YAML: %s", cause)
	}
}

var libraryPrefix = regexp.MustCompile(`^(?:yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?)?`)

// splitLibraryError takes apart an error of yaml.v3, which gives its line only as text. The line is
// zero if it gives none.
func splitLibraryError(err error) (line int, cause string) {
	prefix := libraryPrefix.FindStringSubmatch(err.Error())
	line, _ = strconv.Atoi(prefix[1])
	return line, strings.TrimPrefix(err.Error(), prefix[0])
}

// failSyntax reports the library's error, with advice on the likeliest reason for it.
func (d *Decoder) failSyntax(text string, err error) {
	line, cause := splitLibraryError(err)
	hint := "put single quotes around text that holds : # [ { * or a backslash"
	switch {
	case strings.Contains(cause, "UTF-8"):
		line = firstLine(text, func(s string) bool { return !utf8.ValidString(s) })
		hint = "save the file as UTF-8"
	case strings.Contains(text, noBreakSpace):
		hint = fmt.Sprintf("the file has no-break spaces, as text copied from a web page does; "+
			"replace them with plain ones, starting on line %d",
			firstLine(text, func(s string) bool { return strings.Contains(s, noBreakSpace) }))
	case strings.HasPrefix(text, "```") || strings.Contains(text, "\n```"):
		hint = "remove the code fence"
	case strings.Contains(text, "\n\t"):
		hint = "indent with spaces, not tabs"
	}
	d.FailAt(max(line, 1), "not valid YAML: %s; %s", cause, hint)
}

// firstLine returns the number of the first line that passes the test, or zero.
func firstLine(text string, test func(string) bool) int {
	return slices.IndexFunc(strings.Split(text, "\n"), test) + 1
}
