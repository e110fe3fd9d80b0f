tests:
  - name: a stale lease
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"network\" failed: failed to allocate for range 0: 172.26.64.9 has been allocated to 5c1e07aa, duplicate allocation is not allowed"
    want: [{count: 1}]
  - name: another network error
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"network\" failed: iptables: exit status 4"
    want: []
