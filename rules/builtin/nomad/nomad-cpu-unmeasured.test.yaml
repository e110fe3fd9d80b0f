tests:
  - name: no speed
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.fingerprint_mgr.cpu: cpu.totalcompute is zero, CPU fingerprinting likely failed
    want: [{count: 1}]
  - name: the CPU is measured
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] client.fingerprint_mgr.cpu: detected cpu frequency: MHz=2450
    want: []
