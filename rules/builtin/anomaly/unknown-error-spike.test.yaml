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
