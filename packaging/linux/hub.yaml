# yaml-language-server: $schema=/usr/share/tocsin/schema/config.schema.json
#
# The configuration of a hub. Copy it to /etc/tocsin/tocsin.yaml. The reference is /usr/share/doc/tocsin/docs/hub.md.
# Remove the # before a key to set it. A change under receive, or of web_config, needs a restart.

# As shipped, the receivers have no authentication, and so listen only on loopback. To let other machines in, either
# name a file with TLS and passwords or client certificates here, or waive authentication below.
#web_config: web.yaml

receive:
  # Tocsin's nodes, OpenTelemetry shippers and systemd-journal-upload.
  http: ":4318"

  # tls:// takes its certificate from web_config. The service may not bind a port below 1024.
  #syslog: ["tcp://:5514", "udp://:5514"]

  # Anyone who can reach a receiver can then raise and end alerts.
  #allow_unauthenticated: true

  #max_connections: 10000
  #max_hosts: 10000

# The hub's own machine is watched too.
sources:
  journal: true

# The two hubs of a pair need the same labels and the same rules, or Alertmanager takes their alerts for two.
#labels: {datacenter: dc1}

sinks:
  notify: incidents

  # Name every member of a cluster, not a load balancer.
  #alertmanager:
    #- url: http://alertmanager-1:9093
    #- url: http://alertmanager-2:9093
