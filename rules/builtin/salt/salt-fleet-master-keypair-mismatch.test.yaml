tests:
  - name: three minions together
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
      Mar  1 10:00:01 web02 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
      Mar  1 10:00:02 db01 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
    want: [{count: 3}]
  - name: three minions, hours apart
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
      Mar  1 12:00:00 web02 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
      Mar  1 14:00:00 db01 salt-minion[7]: [ERROR   ] The master failed to decrypt the random minion token
    want: []
