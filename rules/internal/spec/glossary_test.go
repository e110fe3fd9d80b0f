package spec_test

import (
	"errors"
	"testing"

	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestBuiltInGlossary(t *testing.T) {
	set, err := story.Load(spec.Options{NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(set.TestBuiltinGlossary()...); err != nil {
		t.Error(err)
	}
}
