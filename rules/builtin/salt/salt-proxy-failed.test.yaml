tests:
  - name: no pillar
    log: |
      [ERROR   ] No proxy key found in pillar or opts for id switch3. Check your pillar/opts configuration and contents. Salt-proxy aborted.
    want: [{status: firing, count: 1}]
  - name: a start
    log: |
      [INFO    ] Proxy Minion is starting as user root
    want: []
