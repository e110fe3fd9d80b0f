id: vault-post-unseal-failed
severity: critical
match:
  product: vault
  says: {contains: [post-unseal setup failed, cluster setup failed]}
  unless:
    - is: shutdown-noise
    - says: {contains: [during init, leadership lost, node is not the leader]}
resolve:
  when: {is: vault-setup-complete}
shows: setup-failing
summary: Vault on {{ .host }} fails its set-up and cannot become active
cause: |
  After unsealing or taking the lock, Vault loads its mounts, audit devices, policies and identities. One
  step failed, so it gave up the active role. If the cause is in storage, every node fails in turn.
  {{- with .error }} The error: {{ . }}{{ end }}
fix: |
  The error logged just before names the step. Mend that on every node; after an upgrade, read its notes.
  Vault tries again by itself:

      journalctl -u vault | grep -B5 'setup failed'
      {{ .process.command }} status
