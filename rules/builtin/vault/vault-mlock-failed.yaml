id: vault-mlock-failed
severity: critical
match:
  product: vault
  says:
    contains:
      - Failed to lock memory
      - mlock syscall is not available
      - disable_mlock must be configured
      - OpenBao has dropped support for mlock
      - unable to set CAP_SETFCAP effective capability
      - 'exec: vault: Operation not permitted'
extract:
  - says: {regex: '(?P<unstated>disable_mlock must be configured)'}
  - says: {regex: '(?P<dropped>OpenBao has dropped support)'}
resolve:
  when: {is: vault-unsealed}
shows: setting-refused
diagnosis: none
summary: >-
  Vault on {{ .host }} does not start, because {{ if .unstated }}disable_mlock is not
  set{{ else if .dropped }}OpenBao refuses a setting that asks for mlock{{ else }}it may not lock its
  memory{{ end }}
cause: |
  {{ if .unstated }}Since 1.20, a server with Raft storage must set disable_mlock to true or
  false.{{ else if .dropped }}OpenBao does not lock memory, so disable_mlock = false must go from its
  configuration.{{ else }}The process lacks the IPC_LOCK capability, or its memlock limit is too low. Vault
  locks its memory to keep secrets out of swap.{{ end }}
fix: |
  {{ if .dropped }}Remove disable_mlock from the configuration, and turn swap off or encrypt it.{{ else }}Give
  the process the IPC_LOCK capability: {{ if eq .process.platform "systemd" }}AmbientCapabilities=CAP_IPC_LOCK
  and LimitMEMLOCK=infinity in a unit, or {{ end }}--cap-add=IPC_LOCK or its securityContext for a container.
  Or set disable_mlock = true, which suits Raft storage, but lets secrets reach swap unless that is off or
  encrypted.{{ end }} Then start it:

      {{ .process.restart }}
links:
  - https://developer.hashicorp.com/vault/docs/configuration
verified:
  binary: [vault 1.19.0, vault 1.21.4]
  # CAP_SETFCAP is setcap's own wording, from the container's entry point.
  source: [openbao/internal/helper/configutil/config.go]
