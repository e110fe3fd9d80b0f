tests:
  - name: suspected for minutes
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:00:20.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:00:40.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:01:30.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:02:20.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
    want: [{status: firing, collected: {member: [s3.global]}}]
  - name: a host is switched off
    log: |
      2024-03-01T10:00:00.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:00:02.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:00:04.000Z [INFO]  nomad: memberlist: Suspect s3.global has failed, no acks received
      2024-03-01T10:00:09.000Z [INFO]  nomad: serf: EventMemberFailed: s3.global 10.0.0.3
    want: []
  - name: this member is declared dead
    product: consul
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.server.memberlist.lan: memberlist: Refuting a dead message (from: s2)
    want:
      - status: pending
        summary: 'Other Consul members get no answer to their gossip probes from this host'
