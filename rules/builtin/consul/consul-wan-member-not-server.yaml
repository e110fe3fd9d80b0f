id: consul-wan-member-not-server
severity: warning
match:
  product: consul
  text: {contains: is not a server, regex: 'Member \S+ is not a server'}
explains: [consul-no-known-servers, consul-wan-join-failed, gossip-join-failed]
summary: A Consul client tried to join the WAN pool, as seen on {{ .host }}
cause: |
  Only servers belong in the WAN pool. Either a client's retry_join names port 8302, or a server's WAN
  join names a LAN port, 8301. The join is refused.
fix: |
  Use port 8301 in retry_join and 8302 in retry_join_wan, then check both pools:

      consul members
      consul members -wan
tests:
  - name: the wrong port
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed push/pull merge: Member 'web-1' is not a server from=10.0.0.9:41000
    want: [{severity: warning, count: 1}]
  - name: the router's remark about a LAN client
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.router: Non-server in server-only area: non_server=web-1 area=lan
    want: []
