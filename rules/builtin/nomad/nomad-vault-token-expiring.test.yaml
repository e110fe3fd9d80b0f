tests:
  - name: the second line gives the date
    log: |
      2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=383h59m59.5s
      2024-03-17T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=191h59m59.9s
    want: [{severity: warning, count: 2, starts_at: 2024-03-17T00:00:00Z, deadline: 2024-04-01T23:59:59Z}]
  - name: critical in the last day, with no new line
    log: |
      2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=384h0m0s
      2024-03-17T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=192h0m0s
    advance: 361h
    want: [{severity: critical, status: firing, starts_at: 2024-03-17T00:00:00Z}]
  - name: missed samples and a restart, in JSON
    log: |
      {"@level":"info","@message":"successfully renewed token","@module":"nomad.vault","@timestamp":"2024-03-01T00:00:00.000000Z","next_renewal":28800000000000}
      ==> Starting Nomad agent...
      {"@level":"info","@message":"successfully renewed token","@module":"nomad.vault","@timestamp":"2024-03-01T01:00:00.000000Z","next_renewal":27000000000000}
      {"@level":"info","@message":"successfully renewed token","@module":"nomad.vault","@timestamp":"2024-03-01T14:00:00.000000Z","next_renewal":3600000000000}
    want: [{severity: critical, count: 3, deadline: 2024-03-01T16:00:00Z}]
  - name: the token is replaced
    log: |
      2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=2m0s
      2024-03-01T00:02:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=1m0s
      2024-03-01T00:02:30.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=36h0m0s
    want: [{status: resolved, end_reason: recovered, count: 2}]
  - name: a periodic token, even when its period is shortened
    log: |
      2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=35h59m59.99s
      2024-03-02T12:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=35h59m59.98s
      2024-03-02T13:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=12h0m0s
      2024-03-03T01:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=12h0m0s
    want: []
  - name: two hosts make no series
    log: |
      Mar  1 00:00:00 nomad-1 nomad[7]: 2024-03-01T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=2m0s
      Mar  1 00:02:00 nomad-2 nomad[7]: 2024-03-01T00:02:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=1m0s
    want: []
