package logname

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// A program's name, as a word of a file's name. The first group is the name.
	programName = regexp.MustCompile(`(?i)(?:^|[-_. ])(` +
		`(?:consul|nomad|vault|openbao|bao)(?:[-_.](?:agent|audit|proxy))?|` +
		`salt(?:[-_.]?(?:minion|master|api|syndic|call|proxy|key|ssh|cloud))?|minion)(?:$|[-_. ])`)
	// Configuration, code and data, which bear a product's name without being its log.
	otherExtension = regexp.MustCompile(`(?i)\.(?:hcl|ya?ml|conf|cfg|toml|env|sls|tf|tpl|py|go|sh|md|rst|html|pem|pub|crt|pid|prof|db|snap)$`)
)

// cutProgram finds the last program name in a stem, and returns its product and the rest. The rest
// keeps a name that a number follows, since "consul-1" is a host.
func cutProgram(stem string) (rest, product string) {
	start := -1
	end := 0
	for {
		at := programName.FindStringSubmatchIndex(stem[end:])
		if at == nil {
			break
		}
		start = end + at[2]
		end = end + at[3]
	}
	if start < 0 {
		return stem, ""
	}
	switch name := strings.ToLower(stem[start:end]); {
	case strings.HasPrefix(name, "consul"):
		product = "consul"
	case strings.HasPrefix(name, "nomad"):
		product = "nomad"
	case strings.HasPrefix(name, "salt"), name == "minion":
		product = "salt"
	default:
		product = "vault"
	}
	switch after := stem[end:]; {
	case len(after) > 1 && after[1] >= '0' && after[1] <= '9':
		return stem, product
	case start == 0:
		return strings.TrimLeft(after, "-_. "), product
	default:
		return stem[:start-1] + after, product
	}
}

// Product returns the product that the file's name shows, or else its folder's, as /var/log/salt does.
func (p Path) Product() string {
	if len(p) == 0 || otherExtension.MatchString(p.Base()) {
		return ""
	}
	name := p.stem()
	if _, product := cutProgram(name); product != "" || len(p) == 1 {
		return product
	}
	// A folder that merely has a product's name can hold anything, so the file's must be a log's too.
	rest, product := cutProgram(p.Folder().Base())
	if rest == "" && (genericName.MatchString(name) || product == "salt" && isSaltLog(name)) {
		return product
	}
	return ""
}

func isSaltLog(name string) bool {
	return slices.Contains([]string{"master", "minion", "api", "syndic", "proxy", "key", "ssh", "cloud"}, name)
}
