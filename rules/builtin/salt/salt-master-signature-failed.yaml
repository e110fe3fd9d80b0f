id: salt-master-signature-failed
severity: critical
match:
  product: salt
  any:
    - says:
        contains:
          - but signature verification failed
          - did not send its public-key signature
          - signature verification is not enabled on the minion
          - The masters public could not be verified
          - error while verifying the masters public-key signature
          - the verification key-pairs name is not defined
          - You need to copy it from the master to the minions pki directory
          - signature is enabled but no signature file found
          - The payload signature did not validate
          - Does not match the authenticating master's key
          - "sign_in to master: Invalid signature"
          - signature failed to validate
resolve:
  when: {is: salt-minion-ready}
shows: {condition: master-distrusted, about: server}
summary: Salt on {{ .host }} cannot verify the master's signature
cause: |
  The two sides disagree about how the master proves itself. Signing is on at one side only, or the
  minion's master_sign.pub or master_finger is of an earlier key, or a master with another key
  answered. The evidence says which. The minion takes no commands.
fix: |
  1. Set master_sign_pubkey on the master and verify_master_pubkey_sign on the minion both on, or both off.
  2. If they are on, copy the master's master_sign.pub to /etc/salt/pki/minion.
  3. Compare master_finger and the minion's saved key with what every master prints, then restart the minion:

      salt-key -F master
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/security.html
