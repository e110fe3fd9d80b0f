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
resolve:
  when: {is: vault-unsealed}
shows: setting-refused
summary: Vault on {{ .host }} does not start because of memory locking
cause: |
  Vault locks its memory to keep secrets out of swap, which needs the IPC_LOCK capability and a high
  enough memlock limit. Since 1.20, Raft storage also needs disable_mlock to be stated. OpenBao does not
  lock memory, and refuses a setting that asks for it.
fix: |
  Set disable_mlock = true if swap is off or encrypted, which suits Raft storage. Otherwise give the unit
  LimitMEMLOCK=infinity and the capability, or the container --cap-add=IPC_LOCK:

      setcap cap_ipc_lock=+ep "$(readlink -f "$(command -v vault)")"
links:
  - https://developer.hashicorp.com/vault/docs/configuration
