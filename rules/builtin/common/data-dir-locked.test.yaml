tests:
  - name: a second Vault
    log: |
      Error initializing storage of type raft: failed to create fsm: failed to open bolt file: timeout
    want: [{status: firing}]
  - name: a missing directory
    log: |
      Error initializing storage of type raft: failed to create fsm: failed to open bolt file: open /srv/v/vault.db: no such file or directory
    want: []
