tests:
  - name: a missing key
    log: |
      [WARNING ] Could not decrypt cipher -----BEGIN PGP MESSAGE-----, received: gpg: decryption failed: No secret key
    want: [{status: firing, count: 1}]
  - name: the keyring is found
    log: |
      [DEBUG   ] Reading GPG keys from: /etc/salt/gpgkeys
    want: []
