id: salt-function-crashed
severity: warning
match:
  product: salt
  says: {contains: [An exception occurred in this state, The minion function caused an exception]}
# One can be a mistyped command.
threshold: {count: 2, within: 3h}
unless: {level: [trace, debug]}
shows: state-failing
summary: A Salt state or function on {{ .host }} keeps raising an exception
cause: |
  The module's Python code failed instead of returning a result, and the traceback's last line says how.
  Usually an argument has the wrong type, or a custom module or a library does not suit this release of
  Salt.
fix: |
  Run it on the minion to see the whole traceback. Correct the argument, or update the module and sync it.

      salt-call -l debug state.apply SLS
      salt-call saltutil.sync_all
