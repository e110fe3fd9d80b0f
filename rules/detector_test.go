package rules

import "testing"

func TestFirstMatch(t *testing.T) {
	rule := []string{"r: match: {message: x}, resolve: {when: {message: ok}, quiet: 60s}"}
	tell(t, []story{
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

func TestGroupFields(t *testing.T) {
	rule := []string{"r: match: {message: x}, group_by: [host, job], resolve: {when: {message: ok}}"}
	fleet := []string{"r: match: {message: x}, group_by: [], resolve: {when: {message: ok}, quiet: 60s}"}
	tell(t, []story{
		{"a recovery that carries the field ends its group", rule, "0 a x: job=1; 1 a x: job=2; 2 a x: job=2; 3 a ok: job=2",
			"r a firing 1 @0; r a firing 1 @1; r a recovered 2 @3"},
		{"one that does not ends all on its host", rule, "0 a x: job=1; 1 a x: job=2; 2 b x: job=1; 3 a ok",
			"r a firing 1 @0; r a firing 1 @1; r b firing 1 @2; r a recovered 1 @3; r a recovered 1 @3"},
		{"a fleet recovers with its last host", fleet, "0 a x; 1 b x; 2 a ok; 3 c ok; 4 b ok", "r firing 1 @0; r recovered 2 @4"},
		{"one host's clock does not end a fleet's alert", fleet, "0 a x; 1 b x; 9000 c", "r firing 1 @0"},
		{"two hosts' clocks do", fleet, "0 a x; 1 b x; 9000 c; 100 a", "r firing 1 @0; r quiet 2 @61"},
	})
}

func TestThreshold(t *testing.T) {
	three := []string{"r: match: {message: x}, threshold: {count: 3, within: 10s}"}
	held := []string{"r: match: {message: x}, threshold: {count: 2, within: 10s, for: 20s}, resolve: {when: {message: ok}}"}
	distinct := []string{"r: match: {message: x}, threshold: {count: 3, within: 10s, distinct: peer}"}
	tell(t, []story{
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
	tell(t, []story{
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
	tell(t, []story{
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

func TestSuppress(t *testing.T) {
	span := []string{"r: match: {message: x}, suppress: {after: {message: stop}, for: 10s}"}
	until := []string{"r: match: {message: x}, suppress: {after: {message: stop}, until: {message: start}}"}
	tell(t, []story{
		{"for a while", span, "0 a stop; 10 a x; 11 a x", "r a firing 1 @11"},
		{"on that host and product", span, "0 a/vault stop; 1 a/vault x; 2 b/vault x; 3 a/nomad x", "r b firing 1 @2; r a firing 1 @3"},
		{"until the next start", until, "0 a stop; 9000 a x; 9001 a start; 9002 a x", "r a firing 1 @9002"},
		{"in the group that the line names", []string{span[0] + ", group_by: [host, job]"},
			"0 a stop: job=1; 1 a x: job=1; 2 a x: job=2", "r a firing 1 @2"},
	})
}

func TestExplains(t *testing.T) {
	symptom := "s: match: {message: s}"
	local := []string{"c: match: {message: c}, explains: [s], resolve: {when: {message: ok}, quiet: 100s}", symptom}
	fleet := []string{"c: match: {message: c}, explains: [s], group_by: []", symptom}
	tell(t, []story{
		{"cause first", local, "0 a c; 1 a s", "c a firing 1 @0; s a firing 1 @1 by c"},
		{"symptom first", local, "0 a s; 1 a c", "s a firing 1 @0; c a firing 1 @1; s a firing 1 @0 by c"},
		{"across products", local, "0 a/consul c; 1 a/vault s", "c a firing 1 @0; s a firing 1 @1 by c"},
		{"not across hosts", local, "0 a c; 1 b s", "c a firing 1 @0; s b firing 1 @1"},
		{"unless fleet-wide", fleet, "0 b s; 1 a c; 2 d s", "s b firing 1 @0; c firing 1 @1; s b firing 1 @0 by c; s d firing 1 @2 by c"},
		{"not after the cause has gone quiet", local, "0 a c; 101 a s", "c a firing 1 @0; s a firing 1 @101"},
		{"a symptom that outlasts its cause stands alone", local, "0 a c; 1 a s; 2 a ok; 30 a s; 70 a s",
			"c a firing 1 @0; s a firing 1 @1 by c; c a recovered 1 @2; s a firing 3 @1"},
		{"one record that is both is told once", []string{"z: match: {message: s}, explains: [s]", symptom}, "0 a s", "s a firing 1 @0 by z; z a firing 1 @0"},
	})
}

func TestClocks(t *testing.T) {
	rule := []string{"r: match: {message: x}, resolve: {quiet: 60s}"}
	three := []string{"r: match: {message: x}, threshold: {count: 3, within: 10s}"}
	tell(t, []story{
		{"a host's records move its clock", rule, "0 a x; 70 a other; 71 a other", "r a firing 1 @0; r a quiet 1 @60"},
		{"one wild time does not", rule, "0 a x; 1e8 a other; 5 a other; 6 a x; 7 a other", "r a firing 1 @0"},
		{"nor does another host's", rule, "0 a x; 1e8 b other; 1e8 b other", "r a firing 1 @0"},
		{"the wall clock moves all", rule, "0 a x; 59; 61", "r a firing 1 @0; r a quiet 1 @60"},
		{"a fast host keeps its own time", rule, "0; 3600 a other; 3600 a x; 1; 55; 62", "r a firing 1 @3600; r a quiet 1 @3660"},
		{"a slow host's matches still add up", three, "3600; 0 a x; 3604; 4 a x; 3608; 8 a x", "r a firing 3 @8"},
		{"a host that is known to be slow does not flap", rule, "3600; 0 a other; 3601; 3610; 10 a x; 3611; 3650; 50 a x; 3651; 3709", "r a firing 1 @10"},
		{"and goes quiet in its own time", rule, "3600; 0 a other; 3601; 3610; 10 a x; 3611; 3671", "r a firing 1 @10; r a quiet 1 @70"},
		{"a replayed old record ends soon", rule, "3600; 0 a x; 3601; 3606", "r a firing 1 @0; r a quiet 1 @60"},
		{"a firing episode has no end from the one before", three, "0 a x; 100 a x; 101 a x; 102 a x", "r a firing 3 @102"},
		{"an episode reopens once, and then waits in full", rule, "3600; 0 a x; 3610; 10 a x; 3660; 60 a x; 3721",
			"r a firing 1 @0; r a quiet 1 @60; r a firing 2 @0; r a quiet 3 @120"},
	})
}
