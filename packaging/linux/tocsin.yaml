# yaml-language-server: $schema=/usr/share/tocsin/schema/config.schema.json
#
# As shipped, Tocsin follows Consul, Nomad, Vault and Salt in the journal, and its alerts go only to
# `journalctl -u tocsin` and http://127.0.0.1:9766/. Name a sink below to be notified.
#
# After an edit: systemctl reload tocsin. The reference is /usr/share/doc/tocsin/docs/watch.md.
# Remove the # before a key to set it. Relative paths start at this file's folder.

# The host of lines that name none, and the zone of times that name none. Both default to this machine's.
#host: worker-1
#tz: UTC

# How far back to read a log that has no saved position.
#lookback: 45d

# Where the page and /metrics are served. A change needs a restart.
#listen: 127.0.0.1:9766

# Where alerts link to.
#external_url: http://worker-1:9766/

# Added to alerts for Alertmanager, webhooks and Slack.
#labels: {datacenter: dc1}

sources:
  journal: true

  # Units or syslog tags to read besides the products' own.
  #units: [my-vault-wrapper]

  # Files or globs, which the user tocsin must be able to read. Rotated files are found by themselves.
  #files: [/var/log/salt/minion, /var/log/consul/*.log]

# Hubs to send to, which then notify in this node's place. A change needs a restart.
#forward:
  #- url: http://hub-1:4318
  #- url: http://hub-2:4318

#rules:
  # Files or folders of your own rules. A folder must hold at least one.
  #paths: [rules.d]

  # `tocsin rules list` gives the IDs.
  #disable: [salt-eauth-failure]
  #tune:
    #salt-minion-key-pending: {severity: info}

sinks:
  stdout: {format: text, min_severity: info}

  # One outage is one notification. With "alerts", the sinks below get every rule's alert on every host.
  notify: incidents

  # Name every member of a cluster, not a load balancer.
  #alertmanager:
    #- url: http://alertmanager-1:9093
    #- url: http://alertmanager-2:9093

  # Keep each secret in a file of its own, owned by root:tocsin with mode 0640.
  #webhook:
    #- url: https://pager.example.com/hook
      #min_severity: critical
      #http_config:
        #basic_auth: {username: tocsin, password_file: webhook-password}
  #slack:
    #- url_file: slack-url

  # The service may write only below /var/lib/tocsin.
  #file:
    #- path: /var/lib/tocsin/alerts.jsonl
