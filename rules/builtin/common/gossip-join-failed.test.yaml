tests:
  - name: for over a minute
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
      2024-03-01T10:00:30.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
      2024-03-01T10:01:00.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
      2024-03-01T10:01:30.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
    want: [{status: firing}]
  - name: the servers come up
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
      2024-03-01T10:00:30.000Z [WARN]  agent: Join cluster failed, will retry: cluster=LAN retry_interval=30s
      2024-03-01T10:01:00.000Z [INFO]  agent: Join cluster completed. Synced with initial agents: cluster=LAN
    want: []
