package style

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	packed    = "put each assignment on a line of its own"
	unrelated = "the condition does not use the statement before it; put that on a line of its own"
)

func TestSourceHasOneStatementALine(t *testing.T) {
	module := os.DirFS("../..")
	checked := 0
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		checked++
		for _, fault := range faults(t, name, string(source)) {
			t.Error(fault)
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d files: %v", checked, err)
	}
}

func TestFaultsAreFound(t *testing.T) {
	for statement, want := range map[string]string{
		"a, b := 1, 2":                          packed,
		"a, b = b, c":                           packed,
		"if a, b := f(), g(); a < b {}":         packed,
		"for { a, b = 1, 2 }":                   packed,
		"if c.agreed = at; c.last.After(at) {}": unrelated,
		"if a {} else if n++; b {}":             unrelated,
		"if f(); a {}":                          unrelated,
		"if _, b := f(); a { g(b) }":            unrelated,
		"if a := f(); b.a {}":                   unrelated,
		"switch a := f(); b { case 1: g(a) }":   unrelated,
		"switch a := f(); { case b: g(a) }":     unrelated,
		"switch f(); a.(type) {}":               unrelated,
		"a, b := f()":                           "",
		"s[i], s[j] = s[j], s[i]":               "",
		"for i, j := 0, n; i < j; i++ {}":       "",
		"if v, ok := m[k]; ok { f(v) }":         "",
		"if c.n++; c.n > 3 {}":                  "",
		"switch a := f(); a.kind {}":            "",
		"switch a := f(); { case b, a > 1: }":   "",
		"switch a := f(); b := a.(type) {}":     "",
	} {
		if want != "" {
			want = "f.go:1: " + want
		}
		if got := strings.Join(faults(t, "f.go", "package p; func f() { "+statement+" }"), "\n"); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", statement, got, want)
		}
	}
}

// faults returns the places where a file packs several statements into one line.
func faults(t *testing.T, name, source string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	// A loop's header has room for only one statement before the condition and one after it.
	loopHeaders := map[ast.Stmt]bool{}
	for node := range ast.Preorder(file) {
		fault := ""
		switch n := node.(type) {
		case *ast.ForStmt:
			loopHeaders[n.Init] = true
			loopHeaders[n.Post] = true
		case *ast.AssignStmt:
			if len(n.Rhs) > 1 && !isSwap(n) && !loopHeaders[n] {
				fault = packed
			}
		default:
			if init, conditions := header(n); init != nil && !usesAny(conditions, assigned(init)) {
				fault = unrelated
			}
		}
		if fault != "" {
			found = append(found, fmt.Sprintf("%s:%d: %s", name, files.Position(node.Pos()).Line, fault))
		}
	}
	return found
}

func isSwap(n *ast.AssignStmt) bool {
	left := texts(n.Lhs)
	slices.Reverse(left)
	return slices.Equal(left, texts(n.Rhs))
}

// header returns the statement in the header of an if or a switch, and what the if or the switch tests.
func header(node ast.Node) (init ast.Stmt, conditions []ast.Node) {
	switch n := node.(type) {
	case *ast.IfStmt:
		return n.Init, []ast.Node{n.Cond}
	case *ast.TypeSwitchStmt:
		return n.Init, []ast.Node{n.Assign}
	case *ast.SwitchStmt:
		if n.Tag != nil {
			conditions = append(conditions, n.Tag)
		}
		for _, clause := range n.Body.List {
			for _, condition := range clause.(*ast.CaseClause).List {
				conditions = append(conditions, condition)
			}
		}
		return n.Init, conditions
	}
	return nil, nil
}

// assigned returns the source text of what a statement assigns to.
func assigned(statement ast.Stmt) []string {
	switch n := statement.(type) {
	case *ast.AssignStmt:
		return texts(n.Lhs)
	case *ast.IncDecStmt:
		return []string{types.ExprString(n.X)}
	}
	return nil
}

// usesAny reports whether one of the conditions holds one of the expressions.
func usesAny(conditions []ast.Node, expressions []string) bool {
	fieldNames := map[ast.Node]bool{}
	for _, condition := range conditions {
		for node := range ast.Preorder(condition) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				fieldNames[selector.Sel] = true
			}
			if e, ok := node.(ast.Expr); ok && !fieldNames[e] && slices.Contains(expressions, types.ExprString(e)) {
				return true
			}
		}
	}
	return false
}

func texts(expressions []ast.Expr) []string {
	var all []string
	for _, e := range expressions {
		all = append(all, types.ExprString(e))
	}
	return all
}
