package parser

import "strings"

// monthPrefixes tells a month by how its name starts, in the languages that journalctl is commonly
// run in. The longer of two prefixes wins.
var monthPrefixes = [12]string{
	"jan jän ene gen sty led tam oca ian янв січ",
	"feb fév fev lut úno hel şub фев лют",
	"mar mär mrz mrt már bře maa мар бер",
	"apr avr abr ápr kwi dub huh nis апр кві",
	"may mai mei mag maj máj kvě tou май мая тра",
	"jun juin giu jún cze čen kes haz iun июн чер",
	"jul juil lug júl lip čec hei tem iul июл лип",
	"aug aoû aou ago sie srp elo ağu авг сер",
	"sep set sze wrz zář syy eyl сен вер",
	"oct okt ott out paź říj lok eki окт жов",
	"nov lis marras kas noi ноя лис",
	"dec déc dez dic des gru pro jou ara дек гру",
}

var englishMonths = [...]string{"", "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}

// englishByLetters finds a month by the sum of its last two letters, which is different for each.
var englishByLetters = func() (table [32]uint8) {
	for month, name := range englishMonths[1:] {
		table[(name[1]+name[2])%32] = uint8(month + 1)
	}
	return table
}()

// monthNamed returns 1 to 12, or 0 if the word names no month.
func monthNamed(word string) int {
	if len(word) == 3 {
		if month := englishByLetters[(word[1]+word[2])%32]; englishMonths[month] == word {
			return int(month)
		}
	}
	if number := strings.TrimRight(word, "月월"); number != word && number != "" && len(number) <= 2 {
		if month := twoDigits(("0" + number)[len(number)-1:]); month >= 1 && month <= 12 {
			return month
		}
		return 0
	}
	word = strings.ToLower(word)
	month := 0
	longest := 0
	for i, prefixes := range monthPrefixes {
		for prefix := range strings.FieldsSeq(prefixes) {
			if len(prefix) > longest && strings.HasPrefix(word, prefix) {
				month = i + 1
				longest = len(prefix)
			}
		}
	}
	return month
}
