tests:
  - name: a broken file
    log: |
      2024-03-01T10:00:00.000Z [ERROR] could not reload config: path=/etc/vault.d/vault.hcl error="At 3:1: illegal char"
    want: [{status: firing}]
  - name: a good reload
    log: |
      ==> Vault reload triggered
    want: []
