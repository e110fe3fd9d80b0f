package summary

import (
	"maps"
	"strings"
	"time"

	"github.com/tocsin/tocsin/parser"
)

const (
	// MaxBuckets is how many stretches the time is divided into, at most.
	MaxBuckets = 160
	// MaxVolumeHosts is how many hosts are counted.
	MaxVolumeHosts = 2000
)

// Counts are the records of one stretch of time.
type Counts struct{ Other, Warn, Error int }

// Total returns the number of records.
func (c Counts) Total() int { return c.Other + c.Warn + c.Error }

// Volume is a histogram whose buckets double in width as its time grows. The zero value is empty.
type Volume struct {
	// Shift sets the width of a bucket: bucket n begins at the Unix time n<<Shift.
	Shift       uint                        `json:"shift"`
	First, Last int64                       `json:"-"` // These are the numbers of the end buckets.
	Hosts       map[string]map[int64]Counts `json:"hosts"`
}

// Add counts a record, if it has a time.
func (v *Volume) Add(e *parser.Event) {
	if e.Time.IsZero() {
		return
	}
	var c Counts
	switch {
	case e.Level >= parser.Error:
		c.Error = 1
	case e.Level == parser.Warn:
		c.Warn = 1
	default:
		c.Other = 1
	}
	v.add(e.Host, e.Time.Unix(), c)
}

func (v *Volume) add(host string, second int64, c Counts) {
	bucket := second >> v.Shift
	if len(v.Hosts) == 0 {
		v.Hosts = map[string]map[int64]Counts{}
		v.First = bucket
		v.Last = bucket
	}
	buckets := v.Hosts[host]
	if buckets == nil {
		if len(v.Hosts) >= MaxVolumeHosts {
			return
		}
		buckets = map[int64]Counts{}
		v.Hosts[strings.Clone(host)] = buckets
	}
	buckets[bucket] = sum(buckets[bucket], c)
	v.First = min(v.First, bucket)
	v.Last = max(v.Last, bucket)
	for v.Last-v.First >= MaxBuckets {
		v.coarsen()
	}
}

func sum(a, b Counts) Counts {
	return Counts{Other: a.Other + b.Other, Warn: a.Warn + b.Warn, Error: a.Error + b.Error}
}

// coarsen doubles the width of the buckets.
func (v *Volume) coarsen() {
	v.Shift++
	v.First >>= 1
	v.Last >>= 1
	for host, fine := range v.Hosts {
		coarse := make(map[int64]Counts, len(fine))
		for bucket, c := range fine {
			coarse[bucket>>1] = sum(coarse[bucket>>1], c)
		}
		v.Hosts[host] = coarse
	}
}

// Merge adds another histogram's counts.
func (v *Volume) Merge(other *Volume) {
	for v.Shift < other.Shift {
		v.coarsen()
	}
	for host, buckets := range other.Hosts {
		for bucket, c := range buckets {
			v.add(host, bucket<<other.Shift, c)
		}
	}
}

// Forget drops the buckets that ended before a time.
func (v *Volume) Forget(before time.Time) {
	oldest := before.Unix() >> v.Shift
	for host, buckets := range v.Hosts {
		maps.DeleteFunc(buckets, func(bucket int64, _ Counts) bool { return bucket < oldest })
		if len(buckets) == 0 {
			delete(v.Hosts, host)
		}
	}
	v.First = max(v.First, oldest)
}

// Start returns when a bucket begins.
func (v *Volume) Start(bucket int64) time.Time { return time.Unix(bucket<<v.Shift, 0) }
