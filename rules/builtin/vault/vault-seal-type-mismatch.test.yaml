tests:
  - name: the stanza was removed
    log: |
      Error initializing core: cannot seal migrate from "gcpckms" to Shamir, no disabled seal in configuration
    want: [{status: firing}]
  - name: a finished migration
    log: |
      2024-03-01T10:00:00.000Z [INFO]  core: seal migration complete
    want: []
