id: salt-autosign-ignored
severity: warning
match:
  product: salt
  says: {contains: Wrong permissions for, regex: 'Wrong permissions for (?P<path>\S+), ignoring content'}
summary: >-
  The Salt master on {{ .host }} ignores {{ .path }}, because others may write to it
cause: |
  Keys that the file would accept or reject by itself stay pending.
fix: |
  Check that nobody has added to it, and let only its owner write:

      cat {{ .path }}
      chmod go-w {{ .path }}
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/security.html
verified:
  source: [salt/daemons/masterapi.py]
