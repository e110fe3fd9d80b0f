tests:
  - name: it keeps failing
    log: |
      2024-03-01T10:00:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:00:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:01:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:01:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:02:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:02:30.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
      2024-03-01T10:03:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="Unexpected response code: 404"
    want: [{status: firing}]
  - name: an agent restart
    log: |
      2024-03-01T10:00:00.000Z [WARN]  service_registration.consul: check unable to talk with Consul backend: error="connection refused"
    want: []
