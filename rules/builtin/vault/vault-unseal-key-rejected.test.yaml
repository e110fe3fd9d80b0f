tests:
  - name: a wrong share
    log: |
      Error unsealing: Error making API request. Code: 400. Errors: * Unseal failed, invalid key
    want: [{status: firing}]
  - name: more shares are needed
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] core: cannot unseal, not enough keys: keys=1 threshold=3
    want: []
