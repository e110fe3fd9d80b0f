package memo

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unsafe"
)

func TestGetAgreesWithTheFunction(t *testing.T) {
	var table Table[string]
	join := func(first, second string) string { return first + "|" + second }
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 * slots {
		digits := strconv.Itoa(random.IntN(2 * slots))
		cut := random.IntN(len(digits) + 1)
		if got, want := table.Get(digits[:cut], digits[cut:], join), join(digits[:cut], digits[cut:]); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyShortRepeatsAreKept(t *testing.T) {
	for text, want := range map[string]int{"short": 2, strings.Repeat("x", maxLength+1): 10} {
		var table Table[int]
		calls := 0
		for range 10 {
			table.Get(text, "", func(string, string) int {
				calls++
				return 0
			})
		}
		if calls != want {
			t.Errorf("%d calls for %d bytes, want %d", calls, len(text), want)
		}
	}
}

func TestAResultOutlivesTheBufferOfItsText(t *testing.T) {
	var table Table[string]
	same := func(first, _ string) string { return first }
	buffer := []byte("abc")
	for range 2 {
		table.Get(unsafe.String(&buffer[0], len(buffer)), "", same)
	}
	copy(buffer, "xyz")
	if got := table.Get("abc", "", same); got != "abc" {
		t.Errorf("got %q", got)
	}
}
