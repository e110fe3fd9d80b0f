package parser

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

// tagKind is what a syslog tag or a unit says of its lines.
type tagKind uint8

const (
	tagNone     tagKind = iota
	tagProduct          // The tag names one of the products.
	tagLauncher         // It names a shell or a supervisor, which may run anything.
	tagSystem           // It names systemd or the kernel, which write about other programs.
	tagForeign          // It names a program that is none of the products, whatever its lines look like.
	tagUnknown
)

var (
	launchers = strings.Fields(`bash sh dash zsh env sudo-exec taskset nice numactl nohup docker dockerd podman conmon
		docker-compose supervisord runsv s6-log logger start run entrypoint launcher snap cloud-init user-data python
		python2 python3 consul-template`)
	foreignPrograms = strings.Fields(`tocsin sshd sshd-session sudo su login cron crond anacron atd audit auditd audispd
		rsyslogd syslog-ng dhclient chronyd ntpd dbus-daemon networkmanager polkitd postfix dovecot nginx haproxy apache2
		httpd named dnsmasq mysqld mariadbd postgres redis-server prometheus prometheus-alertmanager alertmanager grafana
		kubelet`)
)

// classifyTag returns what a syslog tag or a unit says of its lines, and the product if it names one.
func classifyTag(tag string) (tagKind, string) {
	name := strings.TrimSuffix(strings.ToLower(tag), ".service")
	first, _, _ := strings.Cut(name, "/")
	last := name[strings.LastIndexByte(name, '/')+1:]
	switch {
	case name == "":
		return tagNone, ""
	case last == "systemd" || name == "kernel" || name == "init" || name == "init.scope":
		return tagSystem, ""
	case slices.Contains(foreignPrograms, first) || slices.Contains(foreignPrograms, last) ||
		strings.HasPrefix(name, "systemd-") || strings.HasSuffix(name, "exporter") || strings.HasPrefix(name, "tocsin"):
		return tagForeign, ""
	case product.NamesOther(name):
		return tagForeign, ""
	case slices.Contains(launchers, last):
		return tagLauncher, ""
	}
	if named := productNamedIn(name); named != "" {
		return tagProduct, named
	}
	isContainerID := len(name) >= 12 && strings.Trim(name, "0123456789abcdef") == ""
	if slices.Contains(launchers, first) || strings.HasSuffix(name, ".sh") || isContainerID {
		return tagLauncher, ""
	}
	return tagUnknown, ""
}

func isKnownTag(tag string) bool {
	kind, _ := classifyTag(tag)
	return kind != tagUnknown
}
