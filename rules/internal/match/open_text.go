package match

import (
	"regexp/syntax"
	"strings"
)

// openText is a text in which each digit of an ID stands for any hexadecimal digit. A match in it is picky if it needs
// a certain digit in such a place. A regex with no picky match has the same ways to match whatever the digits are,
// and so chooses the same.
type openText struct {
	text   string
	isOpen []bool // This has a place for each byte, and one for the end.
	// first and last are the outermost places that are open.
	first, last int
}

func withOpenIDs(text string, ids []string) openText {
	t := openText{text: text, isOpen: make([]bool, len(text)+1), first: len(text)}
	eachID(ids, text, func(at, _ int) {
		t.first = min(t.first, at)
		t.last = max(t.last, at+len(idForm)-1)
		for i := range len(idForm) {
			t.isOpen[at+i] = idForm[i] != '-'
		}
	})
	return t
}

func (t openText) hasPickyPhrase(phrase string) bool {
	fits := func(at int, c byte) bool { return t.text[at] == c || t.isOpen[at] && isHex[c] }
	for start := max(t.first-len(phrase)+1, 0); start <= min(t.last, len(t.text)-len(phrase)); start++ {
		picky := false
		length := 0
		for ; length < len(phrase) && fits(start+length, phrase[length]); length++ {
			picky = picky || t.isOpen[start+length]
		}
		if picky && length == len(phrase) {
			return true
		}
	}
	return false
}

// thread is a way through a regex's program, up to the instruction that comes next.
type thread struct {
	next  uint32
	picky bool
}

// hasPickyMatch follows all the ways through a program at once, one character at a time.
func (t openText) hasPickyMatch(program *syntax.Prog) bool {
	var threads, survivors []thread
	// These hold, for each instruction, one more than the place at which a thread of each kind last reached it.
	reached := make([]struct{ plain, picky int }, len(program.Inst))
	previous := rune(-1)
	for at, c := range t.text + " " {
		if at == len(t.text) {
			c = -1
		}
		threads = append(append(threads[:0], survivors...), thread{next: uint32(program.Start)})
		survivors = survivors[:0]
		for i := 0; i < len(threads); i++ {
			way := threads[i]
			last := &reached[way.next].plain
			if way.picky {
				last = &reached[way.next].picky
			}
			if *last == at+1 {
				continue
			}
			*last = at + 1
			switch inst := &program.Inst[way.next]; inst.Op {
			case syntax.InstMatch:
				if way.picky {
					return true
				}
			case syntax.InstAlt, syntax.InstAltMatch:
				threads = append(threads, thread{next: inst.Out, picky: way.picky}, thread{next: inst.Arg, picky: way.picky})
			case syntax.InstCapture, syntax.InstNop, syntax.InstEmptyWidth:
				if inst.Op != syntax.InstEmptyWidth || inst.MatchEmptyWidth(previous, c) {
					threads = append(threads, thread{next: inst.Out, picky: way.picky})
				}
			default:
				if some, all := takes(inst, c, t.isOpen[at]); some {
					survivors = append(survivors, thread{next: inst.Out, picky: way.picky || !all})
				}
			}
		}
		previous = c
	}
	return false
}

// takes reports whether an instruction takes some, and all, of the characters that a place may hold.
func takes(inst *syntax.Inst, c rune, isOpen bool) (some, all bool) {
	if !isOpen {
		return inst.MatchRune(c), true
	}
	refuses := func(digit rune) bool { return !inst.MatchRune(digit) }
	return strings.ContainsFunc(hexDigits, inst.MatchRune), !strings.ContainsFunc(hexDigits, refuses)
}
