id: go-panic
severity: critical
match:
  product: [consul, nomad, vault]
  any:
    - {level: fatal, text: {regex: '(?m)^\s*(?P<reason>(?:panic|fatal error): .*)'}}
    - text:
        contains: ['panic: runtime error', 'panic: interface conversion', 'panic: assignment to entry', 'fatal error: concurrent map', 'fatal error: unexpected signal', 'fatal error: stack overflow']
        regex: '(?P<reason>(?:panic|fatal error): [^"\n]*)'
    - text: {contains: ['[signal SIG', 'SIGSEGV: segmentation violation', 'SIGBUS: bus error', 'SIGILL: illegal instruction']}
unless:
  # Recovered, or a plugin's output that the agent passes on.
  - text: {contains: [panic serving, panicked scheduler]}
  - level: [trace, debug]
  - module: {prefix: [client.driver_mgr, client.device_mgr, client.alloc_runner]}
    level: [info, warn, error]
explains: [service-crash-loop, service-exited, vault-sealed-after-start]
summary: '{{ or .Product "The agent" }} on {{ .host }} crashed{{ with .reason }}: {{ . }}{{ end }}'
cause: |
  The process met a state that its code does not handle, which is usually a bug. If the trigger is in
  the replicated data or in a request that is retried, it crashes again after each start, and other
  servers may follow.
fix: |
  Keep the whole trace, and check that the service is back (and unsealed, for Vault):

      journalctl -u {{ or .product "PRODUCT" }} --since -1h > crash.log
      systemctl status {{ or .product "PRODUCT" }}

  Search the project's issues and changelog for the first function of the product in the trace, and
  upgrade to the release that mends it.
tests:
  - name: a nil pointer
    log: |
      panic: runtime error: invalid memory address or nil pointer dereference
      [signal SIGSEGV: segmentation violation code=0x1 addr=0x8 pc=0x51a0c2]

      goroutine 77 [running]:
      main.run()
    want: [{count: 1}]
  - name: a panic with words of its own
    log: |
      panic: close of closed channel

      goroutine 77 [running]:
      main.run()
    want: [{status: firing}]
  - name: a panic that was recovered
    log: |
      2024-03-01T10:00:00.000Z [ERROR] http: panic serving 10.0.0.7:50112: runtime error: index out of range [1] with length 1
    want: []
  - name: a task driver's crash
    log: |
      2024-03-01T10:00:00.000Z [ERROR] client.driver_mgr.podman: panic: runtime error: index out of range: driver=podman
    want: []
  - name: the agent's crash after a driver's line
    log: |
      2024-03-01T10:00:00.000Z [INFO]  client.driver_mgr.docker: started container: driver=docker
      panic: runtime error: index out of range
      
      goroutine 7 [running]:
    want: [{status: firing}]
