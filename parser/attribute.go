package parser

import (
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

// tagKind is what a syslog tag or a unit says of its lines.
type tagKind uint8

const (
	tagNone     tagKind = iota
	tagProduct          // one of the four
	tagLauncher         // a shell or a supervisor, which may run anything
	tagSystem           // systemd or the kernel, which speak of other programs
	tagForeign          // known to be none of ours, whatever its lines look like
	tagUnknown
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	launchers = wordSet(`bash sh dash zsh env sudo-exec taskset nice numactl nohup docker dockerd podman conmon docker-compose
		supervisord runsv s6-log logger start run entrypoint launcher snap cloud-init user-data python python2 python3 consul-template`)
	foreigners = wordSet(`tocsin sshd sshd-session sudo su login cron crond anacron atd audit auditd audispd rsyslogd syslog-ng
		dhclient chronyd ntpd dbus-daemon networkmanager polkitd postfix dovecot nginx haproxy apache2 httpd named dnsmasq
		mysqld mariadbd postgres redis-server prometheus prometheus-alertmanager alertmanager grafana kubelet`)
)

func classifyTag(tag string) (tagKind, string) {
	name := strings.TrimSuffix(strings.ToLower(tag), ".service")
	first, _, _ := strings.Cut(name, "/")
	last := name[strings.LastIndexByte(name, '/')+1:]
	switch {
	case name == "":
		return tagNone, ""
	case last == "systemd" || name == "kernel" || name == "init" || name == "init.scope":
		return tagSystem, ""
	case foreigners[first] || foreigners[last] || strings.HasPrefix(name, "systemd-") || strings.HasSuffix(name, "exporter") ||
		strings.HasPrefix(name, "tocsin"):
		return tagForeign, ""
	case launchers[last]:
		return tagLauncher, ""
	}
	if named := productNamedIn(name); named != "" {
		return tagProduct, named
	}
	if launchers[first] || strings.HasSuffix(name, ".sh") || len(name) >= 12 && strings.Trim(name, "0123456789abcdef") == "" {
		return tagLauncher, "" // the last is a container's ID
	}
	return tagUnknown, ""
}

func isKnownTag(tag string) bool {
	kind, _ := classifyTag(tag)
	return kind != tagUnknown
}

// productNamedIn returns the first product whose name is a word of s.
func productNamedIn(s string) string {
	for start := 0; start < len(s); start++ {
		end := start
		for end < len(s) && isWordByte(s[end]) && !isDigit(s[end]) {
			end++
		}
		if p := product.Named(s[start:end]); p != nil {
			return p.Name
		}
		start = end
	}
	return ""
}

// loggers maps the start of a logger's name to the only product that uses it, or to "" if several do.
var loggers = func() map[string]string {
	byName := map[string]string{}
	for _, logger := range product.SharedLoggers {
		byName[logger] = ""
	}
	for _, p := range product.All {
		for _, logger := range p.Loggers {
			byName[logger] = p.Name
		}
	}
	return byName
}()

// productOfLogger goes by the longest known start of the name, in whole parts.
func productOfLogger(module string) (name string, known bool) {
	for module != "" {
		name, known = loggers[module]
		if known {
			return name, true
		}
		module = module[:max(strings.LastIndexAny(module, "./"), 0)]
	}
	return "", false
}

func isKnownLogger(module string) bool {
	_, known := productOfLogger(module)
	return known
}

// banners are the starts of the console lines in which a product names itself.
var banners = func() []string {
	starts := []string{"Starting "}
	for _, p := range product.All {
		starts = append(starts, p.Banners...)
	}
	return starts
}()

// productOfContent returns the product that a record gives away, if any.
func productOfContent(h *header) string {
	switch {
	case h.product != "":
		return h.product
	case h.dialect == dialectConsole && hasAnyPrefix(h.rest, banners):
		return productNamedIn(h.rest)
	}
	name, _ := productOfLogger(h.module)
	return name
}
