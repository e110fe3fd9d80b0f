package summary

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/tocsin/tocsin/parser"
)

func TestPartsMergeIntoTheWholeAndLoseNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	var whole, merged Volume
	var parts [3]Volume
	for range 3000 {
		part := random.IntN(3)
		e := &parser.Event{Host: string(rune('a' + part)), Level: parser.Level(random.IntN(7)), Time: time.Unix(1e9+random.Int64N(100<<(6*part)), 0)}
		whole.Add(e)
		parts[part].Add(e)
	}
	for i := range parts {
		merged.Merge(&parts[i])
	}
	total := 0
	for _, buckets := range whole.Hosts {
		for _, c := range buckets {
			total += c.Total()
		}
	}
	if !reflect.DeepEqual(whole, merged) || total != 3000 || whole.Last-whole.First >= MaxBuckets {
		t.Errorf("%d records in buckets %d to %d; equal to the merged parts: %v", total, whole.First, whole.Last, reflect.DeepEqual(whole, merged))
	}
}
