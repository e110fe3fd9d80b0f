id: unknown-error-new
severity: info
match:
  product: [consul, nomad, vault, salt]
  trouble: true
novelty: {learn: 1d}
summary: "A new error on {{ .host }}: {{ .pattern }}"
cause: |
  No rule knows this warning or error, and it was not in the baseline, or in the first day of the logs.
  Something has changed: a release, a setting, the load, or a service that this one depends on.
fix: |
  Read the evidence, and look at what changed just before it. If it matters, make it a rule:

      tocsin rules new 'THE LINE' > my-rules/new.yaml
