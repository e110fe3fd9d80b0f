package yamlcheck

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggestion returns the end of an error message: the choice nearest to word, or else the hint.
func Suggestion(word string, choices []string, hint string) string {
	best := ""
	least := max(2, len(word)/3) + 1
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice))
		if len(word) > 3 && strings.Contains(choice, word) {
			distance = min(distance, 2)
		}
		if distance < least {
			best = choice
			least = distance
		}
	}
	if best != "" {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	return "; " + hint
}

// OneOf is a [Suggestion] whose hint lists the choices.
func OneOf(word string, choices []string) string {
	return Suggestion(word, choices, "use one of "+strings.Join(choices, ", "))
}
