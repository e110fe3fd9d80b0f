package detect_test

import (
	"testing"

	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestFirstMatch(t *testing.T) {
	rule := []string{"r: match: {message: x}, resolve: {when: {message: ok}, quiet: 60s}"}
	story.Tell(t, []story.Story{
		{"repeats raise the count", rule, "0 a x; 10 a x; 20 a ok", "r a firing 1 @0; r a recovered 2 @20"},
		{"quiet counts from the last record", rule, "0 a x; 50 a x; 110 a; 111 a", "r a firing 1 @0; r a quiet 2 @110"},
		{"a record after the quiet begins anew", rule, "0 a x; 61 a x", "r a firing 1 @0; r a quiet 1 @60; r a firing 1 @61"},
		{"another host's recovery is not ours", rule, "0 a x; 1 b ok", "r a firing 1 @0"},
		{"nor is another product's", rule, "0 a/consul x; 1 a/nomad ok", "r a firing 1 @0"},
		{"an unknown product's is", rule, "0 a/consul x; 1 a ok", "r a firing 1 @0; r a recovered 1 @1"},
		{"a recovery from before the episode is not", rule, "10 a x; 5 a ok", "r a firing 1 @10"},
		{"with no times only a recovery ends it", rule, "- a x; - a x; - a ok; - a x", "r a firing 1; r a recovered 2; r a firing 1"},
	})
}

func TestThreshold(t *testing.T) {
	three := []string{"r: match: {message: x}, threshold: {count: 3, within: 10s}"}
	held := []string{"r: match: {message: x}, threshold: {count: 2, within: 10s, for: 20s}, resolve: {when: {message: ok}}"}
	distinct := []string{"r: match: {message: x}, threshold: {count: 3, within: 10s, distinct: peer}"}
	story.Tell(t, []story.Story{
		{"enough in the window", three, "0 a x; 5 a x; 10 a x", "r a firing 3 @10"},
		{"too slow", three, "0 a x; 6 a x; 12 a x; 18 a x", "r a pending 4"},
		{"the window slides", three, "0 a x; 9 a x; 12 a x; 13 a x", "r a firing 4 @13"},
		{"a gap parts episodes", three, "0 a x; 100 a x; 101 a x; 102 a x", "r a firing 3 @102"},
		{"runs that lapse stay pending, as one", three, "0 a x; 100 a x; 200 a x; 201 a x", "r a pending 4"},
		{"hosts do not add up", three, "0 a x; 1 b x; 2 a x", "r a pending 2; r b pending 1"},
		{"slight disorder", three, "5 a x; 3 a x; 4 a x", "r a firing 3 @4"},
		{"within always holds with no times", three, "- a x; - a x; - a x", "r a firing 3"},
		{"for counts from when the count is met", held, "0 a x; 8 a x; 16 a x; 24 a x; 28 a x", "r a firing 5 @28"},
		{"only a match fires it", held, "0 a x; 8 a x; 16 a x; 24 a x; 33 a", "r a pending 4"},
		{"a gap restarts it", held, "0 a x; 8 a x; 16 a x; 27 a x; 30 a x; 38 a x", "r a pending 6"},
		{"so does a recovery", held, "0 a x; 8 a x; 16 a x; 17 a ok; 24 a x; 30 a x", "r a pending 5"},
		{"for never holds with no times", held, "- a x; - a x; - a x; - a x", "r a pending 4"},
		{"distinct values", distinct, "0 a x: peer=1; 1 a x: peer=1; 2 a x: peer=2; 3 a x; 4 a x: peer=3", "r a firing 5 @4"},
		{"a value leaves the window", distinct, "0 a x: peer=1; 8 a x: peer=2; 12 a x: peer=3", "r a pending 3"},
		{"pending can be turned off", []string{three[0] + ", pending: false"}, "0 a x; 100 a x", ""},
	})
}

func TestSequenceAndMissing(t *testing.T) {
	sequence := []string{"r: match: {message: x}, sequence: {then: {message: y}, within: 10s}"}
	twice := []string{"r: match: {message: x}, sequence: {then: {message: x}, within: 10s}"}
	missing := []string{"r: match: {message: x}, missing: {then: {message: y}, within: 10s}"}
	heartbeat := []string{"r: match: {message: x}, missing: {then: {message: x}, within: 10s}"}
	story.Tell(t, []story.Story{
		{"followed", sequence, "0 a x; 10 a y", "r a firing 2 @10"},
		{"too late", sequence, "0 a x; 11 a y", "r a pending 1"},
		{"in the wrong order", sequence, "0 a y; 1 a x", "r a pending 1"},
		{"on another host", sequence, "0 a x; 1 b y", "r a pending 1"},
		{"from the latest match", sequence, "0 a x; 8 a x; 16 a y", "r a firing 3 @16"},
		{"a record does not follow itself", twice, "0 a x", "r a pending 1"},
		{"and counts once", twice, "0 a x; 1 a x", "r a firing 2 @1"},
		{"not missing", missing, "0 a x; 9 a y; 100 a", ""},
		{"missing, and then there", missing, "0 a x; 100 a; 200 a y", "r a firing 1 @10; r a recovered 1 @200"},
		{"a late arrival tells both changes", missing, "0 a x; 200 a y", "r a firing 1 @10; r a recovered 1 @200"},
		{"a repeat does not re-arm", missing, "0 a x; 8 a x; 11 a", "r a firing 2 @10"},
		{"the end of the input fires nothing", missing, "0 a x; 5 a", "r a pending 1"},
		{"another host's time fires nothing", missing, "0 a x; 500 b", "r a pending 1"},
		{"a heartbeat re-arms", heartbeat, "0 a x; 8 a x; 16 a x; 27 a", "r a firing 1 @26"},
		{"and recovers", heartbeat, "0 a x; 20 a; 30 a x", "r a firing 1 @10; r a recovered 1 @30; r a pending 1"},
	})
}

func TestDecay(t *testing.T) {
	rule := []string{"r: match: {message: x}, decay: {field: v, factor: 2}, pending: false, resolve: {quiet: 1000s}"}
	rising := []string{rule[0] + ", escalate: {before_deadline: 100s, severity: critical}"}
	story.Tell(t, []story.Story{
		{"halving", rule, "0 a x: v=400s; 400 a x: v=200s", "r a firing 2 @400"},
		{"bare numbers are nanoseconds", rule, "0 a x: v=400000000000; 400 a x: v=200000000000", "r a firing 2 @400"},
		{"steady", rule, "0 a x: v=400s; 400 a x: v=400s; 800 a x: v=399s", ""},
		{"a fall that moves the deadline", rule, "0 a x: v=400s; 400 a x: v=100s", ""},
		{"small falls add up", rule, "0 a x: v=400s; 100 a x: v=350s; 200 a x: v=300s", "r a firing 3 @200"},
		{"flat, then halving", rule, "0 a x: v=30s; 30 a x: v=30s; 60 a x: v=15s", "r a firing 2 @60"},
		{"a later deadline resolves it", rule, "0 a x: v=400s; 400 a x: v=200s; 500 a x: v=400s", "r a firing 2 @400; r a recovered 2 @500"},
		{"an earlier one does not", rule, "0 a x: v=400s; 400 a x: v=200s; 500 a x: v=10s", "r a firing 2 @400"},
		{"quiet counts from the deadline", rule, "0 a x: v=400s; 400 a x: v=200s; 1799 a; 1801 a", "r a firing 2 @400; r a quiet 2 @1800"},
		{"a value that is none is passed over", rule, "0 a x: v=400s; 10 a x: v=soon; 20 a x; 30 a x: v=NaN; 400 a x: v=200s", "r a firing 2 @400"},
		{"escalation by the clock", rising, "0 a x: v=400s; 400 a x: v=200s; 699; 701", "r a firing 2 @400; r a firing 2 @400 critical"},
		{"a short replacement does not escalate", rising, "0 a x: v=400s; 400 a x: v=200s; 410 a x: v=10s; 420 a x: v=10s", "r a firing 2 @400; r a recovered 3 @420"},
		{"unless it runs down too", rising, "0 a x: v=400s; 400 a x: v=200s; 410 a x: v=10s; 420 a x: v=5s", "r a firing 2 @400; r a firing 4 @400 critical"},
		{"escalation at once", rising, "0 a x: v=40s; 40 a x: v=20s", "r a firing 2 @40 critical"},
		{"a deadline from a field", []string{"r: match: {message: x}, deadline: left, escalate: {before_deadline: 1m, severity: critical}"},
			"0 a x: left=1h; 3541 a; 4501 a", "r a firing 1 @0; r a firing 1 @0 critical; r a quiet 1 @4500 critical"},
	})
}

func TestNoveltyAndSpike(t *testing.T) {
	novelty := []string{"r: match: {level: warn}, novelty: {learn: 100s}, resolve: {quiet: 60s}"}
	spike := []string{"r: match: {level: warn}, spike: {learn: 100s, within: 10s, factor: 2, min_count: 3}, resolve: {quiet: 60s}"}
	story.Tell(t, []story.Story{
		{"a new pattern", novelty, "0 a old 1; 200 a old 2; 201 a new 1; 202 a new 2", "r a firing 1 @201"},
		{"nothing is new while it learns", novelty, "0 a old; 99 a new; 200 a new", ""},
		{"learning counts from the log's start", novelty, "0 a; 200 a new", "r a firing 1 @200"},
		{"it is new once", novelty, "0 a; 200 a new; 400 a new", "r a firing 1 @200; r a quiet 1 @260"},
		{"on each host that has it then", novelty, "0 a; 0 b; 0 c; 200 a new; 210 b new; 400 c new", "r a firing 1 @200; r b firing 1 @210"},
		{"hosts learn from each other", novelty, "0 a old; 0 b; 200 b old", ""},
		{"another rule's record is not new", append(novelty, "k: match: {message: new}"), "0 a; 200 a new", "k a firing 1 @200"},
		{"twice the level", spike, "0 a x; 1 a x; 200 a x; 201 a x; 202 a x; 203 a x", "r a firing 4 @203"},
		{"the usual level", spike, "0 a x; 1 a x; 2 a x; 200 a x; 201 a x; 202 a x; 203 a x", ""},
		{"too few to count", spike, "0 a x; 200 a x; 201 a x", ""},
		{"hosts do not add up", spike, "0 a x; 0 b x; 200 a x; 201 b x; 202 a x; 203 b x", ""},
		{"the trickle after it does not keep it open", spike, "0 a x; 200 a x; 201 a x; 202 a x; 230 a x; 260 a x; 270 a",
			"r a firing 3 @202; r a quiet 3 @262"},
	})
}
