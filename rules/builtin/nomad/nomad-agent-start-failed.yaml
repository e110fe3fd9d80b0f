id: nomad-agent-start-failed
severity: critical
match:
  product: nomad
  says:
    contains:
      - error starting agent
      - client setup failed
      - server setup failed
      - server config setup failed
      - 'Must specify either server, client or dev mode'
      - Must specify data directory
      - must be given as an absolute path
      - Bootstrap requires server mode
unless:
  # The answer to one API call, which the agent survives.
  - says: {contains: [request failed]}
resolve:
  when: {is: nomad-started}
shows: cannot-start
summary: Nomad on {{ .host }} refuses to start
cause: |
  The configuration was read, but it is incomplete or does not fit this host, so the agent exited. The
  innermost part of the error names the setting or resource.{{ with .error }} The error: {{ . }}{{ end }}
fix: |
  1. Read the whole error, and check the configuration:

      {{ .process.logs }}
      nomad config validate /etc/nomad.d

  2. Correct what it names, then:

      {{ .process.restart }}
links:
  - https://developer.hashicorp.com/nomad/docs/configuration
