package upstream

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template/parse"
)

// commandsIn returns the words of each consul, nomad and vault command that a template can print for a product.
func commandsIn(t *testing.T, text, product string, isCommand bool) (commands [][]string) {
	t.Helper()
	tree := parse.New("text")
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", map[string]*parse.Tree{}); err != nil {
		t.Fatal(err)
	}
	for _, wording := range wordings(tree.Root, product) {
		for line := range strings.Lines(strings.ReplaceAll(wording, "\\\n", " ")) {
			scripts := inBackticks.FindAllString(line, -1)
			if isCommand || indented.MatchString(line) {
				scripts = []string{line}
			}
			for _, script := range scripts {
				for _, found := range invocation.FindAllStringSubmatch(quoted.ReplaceAllString(script, "VALUE"), -1) {
					commands = append(commands, strings.Fields(found[1]))
				}
			}
		}
	}
	return commands
}

var (
	inBackticks = regexp.MustCompile("`[^`]+`")
	indented    = regexp.MustCompile(`^\s+[^\s-]`)
	quoted      = regexp.MustCompile(`'[^']*'|"[^"$]*"`)
	// A program's name counts where a shell would run it: after any sudo, variables or exec in a container.
	invocation = regexp.MustCompile("(?:^|[`|;&(]| -- )" + `\s*(?:sudo (?:-u \S+ )?)?(?:\w+=\S+ )*` +
		`((?:consul|nomad|vault) [^|;&)#` + "`]+)")
	productTest = regexp.MustCompile(`^(eq|ne) \.product(( "\w+")+)$`)
	programName = regexp.MustCompile(`^(or )?\.(product|process\.command)\b`)
)

// wordings returns texts that between them take every branch of a template that the product can reach.
func wordings(node parse.Node, product string) []string {
	switch node := node.(type) {
	case *parse.TextNode:
		return []string{string(node.Text)}
	case *parse.IfNode:
		return branches(&node.BranchNode, product)
	case *parse.WithNode:
		return branches(&node.BranchNode, product)
	case *parse.ListNode:
		if node == nil {
			return []string{""}
		}
		texts := []string{""}
		for _, child := range node.Nodes {
			endings := wordings(child, product)
			for len(texts) < len(endings) {
				texts = append(texts, texts[len(texts)-1])
			}
			for i := range texts {
				texts[i] += endings[min(i, len(endings)-1)]
			}
		}
		return texts
	case *parse.ActionNode:
		if programName.MatchString(node.Pipe.String()) {
			return []string{product}
		}
	}
	return []string{"VALUE"}
}

func branches(node *parse.BranchNode, product string) []string {
	test := productTest.FindStringSubmatch(node.Pipe.String())
	switch {
	case test == nil:
		return slices.Concat(wordings(node.List, product), wordings(node.ElseList, product))
	case strings.Contains(test[2], `"`+product+`"`) == (test[1] == "eq"):
		return wordings(node.List, product)
	}
	return wordings(node.ElseList, product)
}

func TestCommandsAreFoundInEveryBranch(t *testing.T) {
	const text = "The vault is sealed, as `vault status` shows.\n" +
		"    {{ if eq .product \"nomad\" }}nomad server members{{ else }}consul members{{ end }} | grep vault x\n" +
		"    sudo -u nomad A=b {{ .process.command }} job {{ with .job }}status {{ . }}{{ else }}run '-x'{{ end }}\n"
	var got []string
	for _, command := range commandsIn(t, text, "nomad", false) {
		got = append(got, strings.Join(command, " "))
	}
	slices.Sort(got)
	want := []string{"nomad job run VALUE", "nomad job status VALUE", "nomad server members", "vault status"}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
