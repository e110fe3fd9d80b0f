package parser

import "strings"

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
	if product := productNamedIn(name); product != "" {
		return tagProduct, product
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

var productWords = [...][2]string{{consul, consul}, {nomad, nomad}, {vault, vault}, {"openbao", vault}, {"bao", vault}, {salt, salt}}

// productNamedIn returns the first product whose name is a word of s.
func productNamedIn(s string) string {
	for start := 0; start < len(s); start++ {
		end := start
		for end < len(s) && isWordByte(s[end]) && !isDigit(s[end]) {
			end++
		}
		for _, known := range productWords {
			if end-start == len(known[0]) && strings.EqualFold(s[start:end], known[0]) {
				return known[1]
			}
		}
		start = end
	}
	return ""
}

// loggers maps the start of a logger's name to the only product that uses it, or to "" if several do.
var loggers = func() map[string]string {
	byName := map[string]string{}
	for product, names := range map[string]string{
		"": "agent http raft raft-net memberlist serf yamux snapshot consul vault dns grpc autopilot rpc manager",
		consul: `agent.server agent.client agent.anti_entropy agent.http agent.dns agent.cache agent.proxycfg agent.envoy agent.router
			agent.leaf-certs agent.tlsutil agent.auto_config agent.grpc agent.grpc-api agent.rpcclient agent.hcp connect consul.fsm
			consul.rpc consul.acl consul.catalog consul.kvs consul.session`,
		nomad: `nomad client worker consul.sync consul.syncer agent.joiner agent.plugin_loader watch.checks sched core.sched driver
			fingerprint drain`,
		vault: `core storage physical expiration rollback audit auth secrets identity token seal autoseal ha activity cache sink
			template agent.auth agent.sink agent.template agent.cache.leasecache agent.apiproxy proxy service_registration replication
			mfa policy quotas system plugins`,
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = product
		}
	}
	return byName
}()

// productOfLogger goes by the longest known start of the name, in whole parts.
func productOfLogger(module string) (product string, known bool) {
	for module != "" {
		product, known = loggers[module]
		if known {
			return product, true
		}
		module = module[:max(strings.LastIndexAny(module, "./"), 0)]
	}
	return "", false
}

func isKnownLogger(module string) bool {
	_, known := productOfLogger(module)
	return known
}

// banners are how the products name themselves at start and stop.
var banners = []string{"Starting ", "Consul agent", "Nomad agent", "Vault ", "OpenBao "}

// productOfContent returns the product that a record gives away, if any.
func productOfContent(h *header) string {
	switch {
	case h.product != "":
		return h.product
	case h.dialect == dialectConsole && hasAnyPrefix(h.rest, banners):
		return productNamedIn(h.rest)
	}
	product, _ := productOfLogger(h.module)
	return product
}

// productOfTrace goes by the source paths in a Go or Python stack trace.
func productOfTrace(body string) string {
	for _, known := range [...][2]string{
		{"hashicorp/nomad/", nomad}, {"hashicorp/vault/", vault}, {"openbao/openbao/", vault}, {"hashicorp/consul/", consul}, {"/salt/", salt},
	} {
		if strings.Contains(body, known[0]) {
			return known[1]
		}
	}
	return ""
}
