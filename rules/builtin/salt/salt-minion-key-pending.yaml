id: salt-minion-key-pending
severity: warning
match:
  product: salt
  text: {contains: has cached the public key for this node}
# One line is every enrolment. The minion repeats it each 10 s, and at most each minute by default.
threshold: {count: 8, within: 10m}
resolve:
  when: {message: {contains: Minion is ready to receive requests}}
summary: The Salt minion on {{ .host }} is still waiting for its key to be accepted
cause: |
  The master has the minion's key among its unaccepted ones. Nobody has accepted it, or it was
  deleted and the minion offered it again. The minion takes no commands meanwhile.
fix: |
  On the master, compare the fingerprint with what `salt-call --local key.finger` prints on the minion, and accept it:

      salt-key -f MINION_ID
      salt-key -a MINION_ID
tests:
  - name: over a minute of waiting
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:00:10 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:00:20 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:00:30 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:00:40 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:00:50 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:01:00 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
      Mar  1 10:01:10 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
    want: [{severity: warning, status: firing, count: 8}]
  - name: an enrolment
    log: |
      Mar  1 10:00:00 web01 salt-minion[7]: [ERROR   ] The Salt Master has cached the public key for this node, this salt minion will wait for 10 seconds
    want: []
