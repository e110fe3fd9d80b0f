tests:
  - name: an error that the first day did not have
    log: |
      2024-03-01T00:00:00.000Z [WARN]  agent.widget: widget is loose: id=1
      2024-03-03T00:00:00.000Z [ERROR] agent.widget: cannot turn widget: id=7 error="turn 7: widget is stuck"
      2024-03-03T00:00:01.000Z [ERROR] agent.widget: cannot turn widget: id=8 error="turn 8: widget is stuck"
    want: [{count: 2, summary: "A new error on local: agent.widget: cannot turn widget | widget is stuck"}]
  - name: an error that it had, with other values
    log: |
      2024-03-01T00:00:00.000Z [ERROR] agent.widget: cannot turn widget: id=1 error="turn 1: widget is stuck"
      2024-03-03T00:00:00.000Z [ERROR] agent.widget: cannot turn widget: id=7 error="turn 7: widget is stuck"
    want: []
