id: too-many-open-files
severity: critical
match:
  product: [consul, nomad, vault, salt]
  says: {contains: too many open files}
unless: {is: relayed-output}
explains: [
  raft-no-leader, raft-peer-unreachable, raft-leadership-lost, raft-leader-flapping, raft-votes-rejected,
  raft-follower-slow, raft-write-timeout, service-crash-loop, service-exited, template-source-unreachable, go-panic,
  gossip-join-failed, gossip-member-flapping, gossip-udp-blocked, raft-snapshot-save-failed, template-write-failed,
  gossip-send-failed, consul-start-failed, nomad-agent-start-failed, vault-startup-refused,
  consul-rpc-connection-failed, consul-no-known-servers, consul-server-unhealthy, consul-cache-fetch-failing,
  consul-watch-failing, consul-dns-lookup-failed, nomad-client-rpc-failed, nomad-client-heartbeat-late,
  nomad-no-known-servers, vault-audit-failing, vault-audit-device-failing, vault-audit-setup-failed,
  salt-unhandled-exception, salt-worker-dying, salt-returner-failed, consul-check-critical,
  consul-check-script-failed, nomad-driver-start-failed, nomad-plugin-failed, nomad-cgroup-failed,
  nomad-alloc-network-failed, nomad-logmon-failed, vault-storage-failing, vault-ha-lock-lost,
  salt-open-files-margin, salt-event-bus-failure]
summary: '{{ or .Product "The agent" }} on {{ .host }} has run out of file descriptors'
cause: |
  The process has as many files and sockets open as its limit allows, so it can neither accept
  connections nor open files. The limit is too low for the load, or a client leaks connections. "In
  system" means the limit of the whole host, and with inotify it is fs.inotify.max_user_instances.
fix: |
  Compare the limit with the use, and see who holds the connections:

      grep 'open files' /proc/PID/limits; ls /proc/PID/fd | wc -l
      ss -Htn | awk '{sub(/:[0-9]+$/, "", $5); print $5}' | sort | uniq -c | sort -n | tail

  Raise it at once, then for good with LimitNOFILE in the unit (and max_open_files for Salt):

      prlimit --pid PID --nofile=262144:262144
      systemctl edit {{ if eq .product "salt" }}SALT_UNIT{{ else }}{{ or .product "UNIT" }}{{ end }}
