package prefilter

import "github.com/tocsin/tocsin/parser"

const (
	filterBits = 12 // the filter has 2^12 words, 32 KiB, which fits the first cache
	// Setting this bit in each byte folds ASCII's case. It confuses some punctuation too, which is harmless.
	caseBits = 0x2020202020202020
)

// gramTable searches for many literals at once. A gram is a run of width bytes, and the search looks
// only at every stride-th gram of a text. Each literal is entered under at least stride grams in a row,
// so wherever it stands, one of them is looked at.
type gramTable struct {
	width, mostGrams int
	mask             uint64
	// strides has, for each level, the fewest grams of any literal that matters there, or zero.
	strides [parser.Fatal + 1]int
	// filter is a Bloom filter with both of a gram's bits in one word. The entries of each word are a chain,
	// which begins where chains says and ends at entry zero.
	filter    *[1 << filterBits]uint64
	chains    *[1 << filterBits]int32
	entries   []gramEntry
	literals  []wantedLiteral
	byLiteral map[string]int32
}

// gramEntry has indexes in place of pointers, so that the collector need not look at thousands of them.
type gramEntry struct {
	gram          uint64
	literal, next int32
	offset        int // where in the literal the gram begins
}

type wantedLiteral struct {
	text  string
	users []literalUser
}

type literalUser struct {
	id     int32
	levels Levels
}

func newGramTable(width, mostGrams int) gramTable {
	return gramTable{
		width:     width,
		mostGrams: mostGrams,
		mask:      ^uint64(0) >> (64 - 8*width),
		filter:    new([1 << filterBits]uint64),
		chains:    new([1 << filterBits]int32),
		entries:   make([]gramEntry, 1),
		byLiteral: map[string]int32{},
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

// A gram's hash picks a word of the filter with its top bits, and two bits of that word with the next.
const (
	wordShift      = 64 - filterBits
	firstBitShift  = wordShift - 6
	secondBitShift = firstBitShift - 6
)

func hashGram(gram uint64) uint64 { return gram * 0x9e3779b97f4a7c15 }

func mayHold(filter *[1 << filterBits]uint64, gram uint64) bool {
	hash := hashGram(gram)
	word := filter[hash>>wordShift]
	return word&(1<<(hash>>firstBitShift&63)) != 0 && word&(1<<(hash>>secondBitShift&63)) != 0
}

func (t *gramTable) add(text string, id int32, levels Levels) {
	literal, known := t.byLiteral[text]
	grams := min(t.mostGrams, len(text)-t.width+1)
	if !known {
		literal = int32(len(t.literals))
		t.literals = append(t.literals, wantedLiteral{text: text})
		t.byLiteral[text] = literal
		start := t.rarestWindow(text, grams)
		for offset := start; offset < start+grams; offset++ {
			gram := t.gram(text[offset:])
			hash := hashGram(gram)
			word := hash >> wordShift
			t.filter[word] |= 1<<(hash>>firstBitShift&63) | 1<<(hash>>secondBitShift&63)
			t.entries = append(t.entries, gramEntry{gram: gram, literal: literal, next: t.chains[word], offset: offset})
			t.chains[word] = int32(len(t.entries) - 1)
		}
	}
	t.literals[literal].users = append(t.literals[literal].users, literalUser{id: id, levels: levels})
	for level, stride := range t.strides {
		if levels.Has(parser.Level(level)) && (stride == 0 || grams < stride) {
			t.strides[level] = grams
		}
	}
}

// rarestWindow returns where to take a literal's grams. Parts of two words are rarer than one whole
// word, so it prefers grams with a space in their middle.
func (t *gramTable) rarestWindow(text string, grams int) (start int) {
	best := 0
	score := 0
	for last := 0; last+t.width <= len(text); last++ {
		score += rarity(text[last:][:t.width])
		first := last - grams + 1
		if first < 0 {
			continue
		}
		// Messages tend to begin alike, and to end in their own words.
		if score >= best {
			best = score
			start = first
		}
		score -= rarity(text[first:][:t.width])
	}
	return start
}

func rarity(gram string) (score int) {
	for i := 1; i < len(gram)-1; i++ {
		switch {
		case gram[i] != ' ':
		case i > 1 && i < len(gram)-2:
			return 2
		default:
			score = 1
		}
	}
	return score
}

// search appends the IDs of the literals that are in the text. It may stop once dst has enough.
func (t *gramTable) search(dst []int32, text string, level parser.Level, enough int) []int32 {
	stride := t.strides[min(level, parser.Fatal)]
	if stride == 0 {
		return dst
	}
	at := t.nextHit(text, 0, stride)
	for ; at+8 <= len(text); at = t.nextHit(text, at+stride, stride) {
		dst = t.verify(dst, text, at, level)
		if len(dst) >= enough {
			return dst
		}
	}
	for ; at+t.width <= len(text); at += stride {
		if mayHold(t.filter, t.gram(text[at:])) {
			dst = t.verify(dst, text, at, level)
		}
	}
	return dst
}

// nextHit is the loop that every byte of every log goes through. It calls nothing, so it stays in registers.
func (t *gramTable) nextHit(text string, at, stride int) int {
	filter := t.filter
	mask := t.mask
	if t.width == 8 && stride == 4 {
		// The usual case, four grams at a time. The loop below then finds which of them it was.
		for ; at+20 <= len(text); at += 16 {
			s := text[at : at+20]
			if mayHold(filter, load(s)|caseBits) || mayHold(filter, load(s[4:])|caseBits) ||
				mayHold(filter, load(s[8:])|caseBits) || mayHold(filter, load(s[12:])|caseBits) {
				break
			}
		}
	}
	for at+8 <= len(text) && !mayHold(filter, (load(text[at:at+8])|caseBits)&mask) {
		at += stride
	}
	return at
}

// verify appends the IDs of the literals that really stand around the gram at that place.
func (t *gramTable) verify(dst []int32, text string, at int, level parser.Level) []int32 {
	gram := t.gram(text[at:])
	for i := t.chains[hashGram(gram)>>wordShift]; i != 0; i = t.entries[i].next {
		entry := &t.entries[i]
		literal := &t.literals[entry.literal]
		if entry.gram != gram || at < entry.offset || !hasFoldedPrefix(text[at-entry.offset:], literal.text) {
			continue
		}
		for _, user := range literal.users {
			if user.levels.Has(level) {
				dst = append(dst, user.id)
			}
		}
	}
	return dst
}

func hasFoldedPrefix(text, literal string) bool {
	if len(text) < len(literal) {
		return false
	}
	i := 0
	for ; i+8 <= len(literal); i += 8 {
		if load(text[i:])|caseBits != load(literal[i:])|caseBits {
			return false
		}
	}
	for ; i < len(literal); i++ {
		if text[i]|0x20 != literal[i]|0x20 {
			return false
		}
	}
	return true
}
