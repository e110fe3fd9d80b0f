tests:
  - name: three minions together
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
      Mar  1 10:00:01 web02 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
      Mar  1 10:00:02 db01 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
    want: [{count: 3, collected: {host: [db01, web01, web02]}, labels: {host: ""}}]
  - name: one minion three times
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
      Mar  1 10:00:10 web01 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
      Mar  1 10:00:20 web01 salt-minion[7]: [ERROR   ] The master key has changed, the salt master could have been subverted, verify salt master's public key
    want: []
