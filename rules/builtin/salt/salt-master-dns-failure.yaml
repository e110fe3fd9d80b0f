id: salt-master-dns-failure
severity: warning
match:
  product: salt
  any:
    - says: {regex: 'Master hostname: ''?(?P<master>[^'' ]+)''? not found'}
    - says: {regex: 'DNS lookup of ''(?P<master>[^'']*)'' failed'}
    - says: {contains: [DNS lookup or connection check of, Invalid or unresolveable address]}
# Each attempt logs two lines, and the first may come before the network is up.
threshold: {count: 5, within: 10m}
resolve:
  when: {is: salt-minion-ready}
shows: discovery-failing
summary: "The Salt minion on {{ .host }} cannot resolve its master's name{{ with .master }}, {{ . }}{{ end }}"
cause: |
  The name in the minion's master setting does not resolve. The name "salt" is the default, and usually
  means that the setting is missing. Since release 3000, a name that resolves but fails a connection
  check gives the same words.
fix: |
  1. See which name the minion uses, and whether it resolves:

      salt-call --local config.get master
      getent hosts MASTER

  2. Repair DNS, or set master in /etc/salt/minion.d/master.conf, and restart the minion:

      systemctl restart salt-minion
links:
  - https://docs.saltproject.io/salt/install-guide/en/latest/topics/configure-master-minion.html
