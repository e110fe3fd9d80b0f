id: consul-start-failed
severity: critical
match:
  product: consul
  says:
    contains:
      - Error starting agent
      - Error creating agent
      - 'agent: startup error'
      - Failed to start Consul server
      - Failed to start Consul client
resolve:
  when: {says: {contains: Consul agent running}}
shows: cannot-start
summary: Consul on {{ .host }} failed to start
cause: |
  The agent gave up while starting, and the last part of its error says why. Until it runs, this host
  has no discovery or health checks, and a server does not count towards the quorum.{{ with .error }}
  The error was: {{ . }}{{ end }}
fix: |
  Mend what the error names, test the configuration, and start the agent:

      consul validate /etc/consul.d
      {{ .process.restart }}
