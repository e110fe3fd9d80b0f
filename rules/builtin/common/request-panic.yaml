id: request-panic
severity: warning
match:
  product: [consul, nomad, vault]
  says: {contains: panic serving}
summary: A request made {{ or .Product "the agent" }} on {{ .host }} panic, and was dropped
cause: |
  The code that serves one kind of request has a bug. The process recovered and goes on, but the caller
  got no answer, and the same request will fail again.
fix: |
  Read the trace to see which endpoint it is:

      journalctl -u {{ or .product "PRODUCT" }} | grep -A30 'panic serving'

  Search the project's issues for the first function of the product in it. Upgrade, and avoid that
  request until then.
