package rules

import (
	"strings"

	"github.com/tocsin/tocsin/parser"
)

const (
	gramBits = 18 // 32 KiB of bits, which fits the first cache
	// Setting this bit in each byte folds ASCII's case. It confuses some punctuation too, which is harmless.
	caseBits = 0x2020202020202020
)

// gramTable searches for many literals at once by looking only at every stride-th gram of a text. Each
// literal is entered under stride grams in a row, so wherever it stands, one of them is looked at.
type gramTable struct {
	width, stride int
	mask          uint64
	levels        levelSet // at which any literal matters
	bits          *[1 << gramBits / 64]uint64
	entries       map[uint64][]gramEntry
	byLiteral     map[string]*wantedLiteral
}

type gramEntry struct {
	literal *wantedLiteral
	offset  int // of the gram in it
}

type wantedLiteral struct {
	text  string
	users []literalUser
}

type literalUser struct {
	probe  int32
	levels levelSet
}

func newGramTable(width, shortestLiteral int) gramTable {
	return gramTable{
		width: width, stride: shortestLiteral - width + 1, mask: ^uint64(0) >> (64 - 8*width),
		bits: new([1 << gramBits / 64]uint64), entries: map[uint64][]gramEntry{}, byLiteral: map[string]*wantedLiteral{},
	}
}

// load reads eight bytes, which the compiler does in one instruction.
func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

func (t *gramTable) gram(s string) uint64 {
	if len(s) >= 8 {
		return (load(s) | caseBits) & t.mask
	}
	var word uint64
	for i := range len(s) {
		word |= uint64(s[i]) << (8 * i)
	}
	return (word | caseBits) & t.mask
}

func slot(gram uint64) uint64 { return gram * 0x9e3779b97f4a7c15 >> (64 - gramBits) }

func (t *gramTable) add(text string, probe int32, levels levelSet) {
	literal := t.byLiteral[text]
	if literal == nil {
		literal = &wantedLiteral{text: text}
		t.byLiteral[text] = literal
		start := rarestWindow(text, t.width+t.stride-1)
		for offset := start; offset < start+t.stride; offset++ {
			gram := t.gram(text[offset:])
			t.bits[slot(gram)/64] |= 1 << (slot(gram) % 64)
			t.entries[gram] = append(t.entries[gram], gramEntry{literal, offset})
		}
	}
	literal.users = append(literal.users, literalUser{probe, levels})
	t.levels |= levels
}

// rarestWindow prefers a window that spans words, since two words together are rarer than one.
func rarestWindow(text string, size int) (start int) {
	best := -1
	for at := 0; at+size <= len(text); at++ {
		window, score := text[at:at+size], 0
		for i := range size {
			if strings.IndexByte(" etaoinrsld", window[i]) < 0 {
				score++
			}
		}
		if strings.Contains(window[size/3:size-size/3], " ") {
			score += size
		}
		if score > best {
			best, start = score, at
		}
	}
	return start
}

// search appends the probes whose literals are in the text.
func (t *gramTable) search(dst []int32, text string, level parser.Level) []int32 {
	if !t.levels.has(level) {
		return dst
	}
	at := 0
	for bits, mask, stride := t.bits, t.mask, t.stride; at+8 <= len(text); at += stride {
		if s := slot((load(text[at:at+8]) | caseBits) & mask); bits[s/64]>>(s%64)&1 == 1 {
			dst = t.verify(dst, text, at, level)
		}
	}
	for ; at+t.width <= len(text); at += t.stride {
		if s := slot(t.gram(text[at:])); t.bits[s/64]>>(s%64)&1 == 1 {
			dst = t.verify(dst, text, at, level)
		}
	}
	return dst
}

func (t *gramTable) verify(dst []int32, text string, at int, level parser.Level) []int32 {
	for _, entry := range t.entries[t.gram(text[at:])] {
		if start := at - entry.offset; start < 0 || !hasFoldedPrefix(text[start:], entry.literal.text) {
			continue
		}
		for _, user := range entry.literal.users {
			if user.levels.has(level) {
				dst = append(dst, user.probe)
			}
		}
	}
	return dst
}

func hasFoldedPrefix(text, literal string) bool {
	if len(text) < len(literal) {
		return false
	}
	for i := range len(literal) {
		if text[i]|0x20 != literal[i]|0x20 {
			return false
		}
	}
	return true
}
