tests:
  - name: minutes of failures
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:01:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:02:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
      2024-03-01T10:03:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="timeout" index=40
    want: [{severity: warning, count: 4}]
  - name: an election
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
      2024-03-01T10:00:02.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
      2024-03-01T10:00:04.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=intention-match error="No cluster leader" index=40
    want: []
