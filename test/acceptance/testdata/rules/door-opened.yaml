id: door-opened
severity: warning
match:
  message: {contains: door opened}
resolve: {quiet: 2s}
summary: The door of {{ .host }} is open
cause: A test logged it.
fix: Nothing needs fixing.
