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
tests:
  - name: ten times its level
    log: |
      2024-03-01T00:00:00.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:00.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:01.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:02.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:03.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:04.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:05.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:06.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:07.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:08.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:09.000Z [WARN]  agent.widget: widget is loose
    want: [{count: 10}]
  - name: a burst while it is still learning
    log: |
      2024-03-03T00:00:00.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:01.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:02.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:03.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:04.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:05.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:06.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:07.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:08.000Z [WARN]  agent.widget: widget is loose
      2024-03-03T00:00:09.000Z [WARN]  agent.widget: widget is loose
    want: []
