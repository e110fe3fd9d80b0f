id: salt-function-crashed
severity: warning
match:
  product: salt
  text: {contains: [An exception occurred in this state, The minion function caused an exception]}
# One can be a mistyped command.
threshold: {count: 2, within: 3h}
unless: {level: [trace, debug]}
summary: A Salt state or function on {{ .host }} keeps raising an exception
cause: |
  The module's Python code failed instead of returning a result, and the traceback's last line says how.
  Usually an argument has the wrong type, or a custom module or a library does not suit this release of
  Salt.
fix: |
  Run it on the minion to see the whole traceback. Correct the argument, or update the module and sync it.

      salt-call -l debug state.apply SLS
      salt-call saltutil.sync_all
tests:
  - name: two runs
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
      2024-03-01 10:30:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
    want: [{status: firing}]
  - name: one run
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
    want: []
