tests:
  - name: it stays away
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server: member failed, marking health critical: member=web-1
    advance: 2m
    want: [{status: firing, labels: {member: web-1}}]
  - name: it is back within a minute
    log: |
      2024-03-01T10:00:00.000Z [INFO]  agent.server: member failed, marking health critical: member=web-1
      2024-03-01T10:00:50.000Z [INFO]  agent.server.serf.lan: serf: EventMemberJoin: web-1 10.0.0.41
    advance: 5m
    want: []
  - name: another member joins
    log: |
      2024/03/01 10:00:00 [INFO] consul: member 'web-1' failed, marking health critical
      2024/03/01 10:00:50 [INFO] serf: EventMemberJoin: web-2 10.0.0.42
    advance: 5m
    want: [{labels: {member: web-1}}]
