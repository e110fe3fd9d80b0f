package rules

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// maxHushes is how many suppressions of one rule may be in force on one host.
const maxHushes = 256

// hush is a suppression in force on a host. It is a stored format.
type hush struct {
	Which   int       `json:"which"` // of the rule's suppressions
	Product string    `json:"product,omitempty"`
	Labels  []string  `json:"labels"`
	From    time.Time `json:"from,omitzero"`
}

func (h *hush) concerns(r *record, labels []string) bool {
	return sameProduct(h.Product, r) && agree(h.Labels, labels)
}

func (s *ruleState) beginHush(which int, r *record, labels []string) {
	made := hush{Which: which, From: r.Time}
	if !r.ProductGuessed {
		made.Product = strings.Clone(r.Product)
	}
	hushes := s.hushes[r.Host]
	for i := range hushes {
		if h := &hushes[i]; h.Which == which && h.Product == made.Product && slices.Equal(h.Labels, labels) {
			h.From = r.Time
			return
		}
	}
	for _, label := range labels {
		made.Labels = append(made.Labels, strings.Clone(label))
	}
	if len(hushes) == maxHushes {
		hushes = slices.Delete(hushes, 0, 1)
		s.evicted++
	}
	if hushes == nil && len(s.hushes) >= maxClocks {
		s.forgetOlderHushes()
	}
	s.hushes[strings.Clone(r.Host)] = append(hushes, made)
}

// forgetOlderHushes drops the half of the hosts whose suppressions began longest ago.
func (s *ruleState) forgetOlderHushes() {
	hosts := slices.SortedFunc(maps.Keys(s.hushes), func(a, b string) int { return s.hushes[a][0].From.Compare(s.hushes[b][0].From) })
	for _, host := range hosts[:len(hosts)/2] {
		delete(s.hushes, host)
		s.evicted++
	}
}

func (s *ruleState) endHush(which int, r *record, labels []string) {
	s.dropHushes(r.Host, func(h hush) bool { return h.Which == which && h.concerns(r, labels) })
}

func (s *ruleState) dropHushes(host string, ended func(hush) bool) {
	if !slices.ContainsFunc(s.hushes[host], ended) {
		return
	}
	if left := slices.DeleteFunc(s.hushes[host], ended); len(left) > 0 {
		s.hushes[strings.Clone(host)] = left
	} else {
		delete(s.hushes, host)
	}
}

func (s *ruleState) hushed(r *record, labels []string) bool {
	if len(s.hushes) == 0 {
		return false
	}
	s.dropHushes(r.Host, func(h hush) bool {
		span := s.suppress[h.Which].span
		return span > 0 && r.Time.Sub(h.From) > span
	})
	return slices.ContainsFunc(s.hushes[r.Host], func(h hush) bool { return h.concerns(r, labels) })
}
