id: node-silent
severity: warning
match:
  program: tocsin
  module: hub
  message: {prefix: node stopped sending heartbeats}
group_by: [host]
resolve:
  when:
    program: tocsin
    module: hub
    message: {prefix: node is sending heartbeats}
  quiet: 1d
diagnosis: none
shows: node-silent
summary: '{{ .host }} has stopped sending heartbeats'
cause: |
  The hub has not heard from Tocsin on {{ .host }} since {{ .since }}, and Tocsin did not say that it was stopping. The
  machine is off, frozen or cut off from the hub, or Tocsin on it was killed. The hub sees none of its logs meanwhile.
fix: |
  Log in to {{ .host }}. If you cannot, the machine or its network is down. If you can, see whether Tocsin runs,
  and why it cannot reach the hub:

      systemctl status tocsin
      journalctl -u tocsin --grep hub -n 20
