id: request-panic
severity: warning
match:
  product: [consul, nomad, vault]
  text: {contains: panic serving}
summary: A request made {{ or .Product "the agent" }} on {{ .host }} panic, and was dropped
cause: |
  The code that serves one kind of request has a bug. The process recovered and goes on, but the caller
  got no answer, and the same request will fail again.
fix: |
  Read the trace to see which endpoint it is:

      journalctl -u {{ or .product "PRODUCT" }} | grep -A30 'panic serving'

  Search the project's issues for the first function of the product in it. Upgrade, and avoid that
  request until then.
tests:
  - name: an HTTP handler
    log: |
      2024-03-01T10:00:00.000Z [INFO]  http: panic serving 10.0.0.7:50112: runtime error: index out of range [1] with length 1
    want: [{status: firing}]
  - name: a crash
    log: |
      panic: close of closed channel

      goroutine 77 [running]:
      main.run()
    want: []
