id: salt-master-key-refused
severity: critical
match:
  product: salt
  text: {contains: [public key did not authenticate, Invalid master key]}
resolve:
  when: {message: {contains: Minion is ready to receive requests}}
explains: [salt-minion-cannot-connect]
summary: The Salt minion on {{ .host }} does not trust its master's key
cause: |
  The minion could not verify the master. Either the master's key has changed, or its master.pem and
  master.pub are not a pair, or a signature is wrong. The error just before this one says which. The
  advice to update the master is always printed, and means nothing.
fix: |
  Compare the key that the master has with the one that the minion saved:

      salt-key -F master
      salt-call --local key.finger_master

  If they differ and the master's is right, delete /etc/salt/pki/minion/minion_master.pub and restart
  the minion. If they are equal, check that the master's two key files are a pair.
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/security.html
tests:
  - name: an excerpt without the record before
    log: |
      [CRITICAL] The Salt Master server's public key did not authenticate!
      The master may need to be updated if it is a version of Salt lower than 3006.8, or
    want: [{count: 1, explained_by: ""}]
  - name: the record before names the cause
    log: |
      [ERROR   ] The master failed to decrypt the random minion token
      [CRITICAL] The Salt Master server's public key did not authenticate!
    want: [{explained_by: salt-master-keypair-mismatch}]
  - name: a verified master
    log: |
      [INFO    ] Received signed and verified master pubkey from master salt
    want: []
