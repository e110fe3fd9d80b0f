tests:
  - name: no IPv6 record
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Unable to find IPv6 record for "web-1" causing a 0:00:10 second timeout when rendering grains. Set the dns or /etc/hosts for IPv6 to clear this.
    want: [{count: 1}]
  - name: the grains are loaded
    log: |
      2024-03-01 10:00:00,000 [DEBUG   ] Grains refresh requested. Refreshing grains.
    want: []
