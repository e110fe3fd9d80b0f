package logname

import (
	"slices"
	"testing"
)

func TestParseFindsTheLog(t *testing.T) {
	for path, want := range map[string]string{
		"consul.log.1":                             "consul.log",
		"/var/log/consul.log.10.gz":                "/var/log/consul.log",
		"salt/minion.2.zst":                        "salt/minion",
		"consul.3.log.xz":                          "consul.log",
		"consul.log.old":                           "consul.log",
		"worker-1.1":                               "worker-1",
		"messages-20240101":                        "messages",
		"consul.log-2024010113.bz2":                "consul.log",
		"consul.log-20240101-1704067200.gz":        "consul.log",
		"consul.log.2024-01-01":                    "consul.log",
		"consul.log.2024.01.01":                    "consul.log",
		"consul-20240101.log":                      "consul.log",
		"nomad-1704067200123456789.log":            "nomad.log",
		"nomad-1704067200123456789.log.1.gz":       "nomad.log",
		"vault-1704067200123456789.json":           "vault.json",
		"vault-2024-01-01T10-20-30.456.log":        "vault.log",
		"0.log.20240101-102030.gz":                 "0.log",
		"worker-1-nomad-1704067200123456789.log":   "worker-1-nomad.log",
		"backup.1/consul-20240101/consul.log.2.gz": "backup.1/consul-20240101/consul.log",
		"api.stderr.0":                             "api.stderr",
	} {
		if got := Parse(path); got.Log != want || !got.Rotated() {
			t.Errorf("Parse(%q) = %q, rotated %t; want a rotated part of %q", path, got.Log, got.Rotated(), want)
		}
	}
}

func TestParseLeavesOtherNumbersAlone(t *testing.T) {
	for _, path := range []string{
		"", ".gz", ".1", "consul.log", "consul-1.log", "worker-001", "10.0.0.1", "10.0.0.1.log",
		"consul-1.15.log", "node-12345678.log", "20240101.log", "old.1/consul.log",
	} {
		if got := Parse(path); got.Log != path || got.Rotated() || got.Compressed {
			t.Errorf("Parse(%q) = %+v, want it unchanged", path, got)
		}
	}
}

func TestCompressionAloneIsNoRotation(t *testing.T) {
	if got := Parse("consul.log.gz"); got.Log != "consul.log" || got.Rotated() || !got.Compressed {
		t.Errorf("Parse = %+v", got)
	}
}

func TestCompareOrdersOldestFirst(t *testing.T) {
	for _, want := range [][]string{
		{"a.log.10.gz", "a.log.9.gz", "a.log.2", "a.log.1", "a.log.0", "a.log", "b.log.1"},
		{"a.log-20231231.gz", "a.log-20240101", "a.log-2024-01-02", "a.log"},
		{"a-1704067200000000000.log.1", "a-1704067200000000000.log", "a-1704153600000000000.log", "a.log"},
		{"api.stderr.0", "api.stderr.2", "api.stderr.10"},
	} {
		got := slices.Clone(want)
		slices.Reverse(got)
		slices.SortFunc(got, func(a, b string) int { return Compare(Parse(a), Parse(b)) })
		if !slices.Equal(got, want) {
			t.Errorf("sorted to %q, want %q", got, want)
		}
	}
}
