tests:
  - name: a truncated key
    log: |
      [ERROR   ] Corrupt public key "/etc/salt/pki/master/minions/db07": RSA key format is not supported
    want: [{status: firing, count: 1}]
  - name: a key being loaded
    log: |
      [DEBUG   ] salt.crypt.get_rsa_pub_key: Loading public key
    want: []
