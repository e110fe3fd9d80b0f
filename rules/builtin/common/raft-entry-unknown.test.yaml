tests:
  - name: after a downgrade
    product: consul
    log: |
      panic: failed to apply request: []byte{0x2a, 0x81}
      
      goroutine 7 [running]:
    want: [{status: firing}]
  - name: an entry that may be skipped
    log: |
      2024-03-01T10:00:00.000Z [WARN]  agent.fsm: ignoring unknown message type, upgrade to newer version: type=42
    want: []
