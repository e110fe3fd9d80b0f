id: unknown-error-spike
severity: info
match:
  product: [consul, nomad, vault, salt]
  trouble: true
spike: {learn: 1d, within: 5m, factor: 5, min_count: 10}
summary: "An error on {{ .host }} has become far more frequent: {{ .pattern }}"
cause: |
  No rule knows this warning or error. It is coming at least five times as often as in the busiest five
  minutes of the baseline, or of the first day of the logs.
fix: |
  Read the evidence, and look at what changed just before it. If it matters, make it a rule:

      tocsin rules new 'THE LINE' > my-rules/new.yaml
