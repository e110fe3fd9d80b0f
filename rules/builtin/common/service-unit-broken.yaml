id: service-unit-broken
severity: critical
match:
  product: [consul, nomad, vault, salt]
  says: {contains: Failed at step, regex: 'Failed at step (?P<step>[A-Z_]+) spawning'}
resolve:
  when: {is: agent-started}
shows: setting-refused
summary: 'systemd cannot launch {{ or .Product "the agent" }} on {{ .host }}: it fails at the step {{ .step }}'
cause: |
  The program never ran. EXEC means that it is missing, not executable or denied by SELinux; USER or
  GROUP that the account does not exist; CHDIR or NAMESPACE that a directory which the unit names is
  missing.
fix: |
  Read the unit and check what it names, then correct it and start the service:

      systemctl cat {{ if eq .product "salt" }}SALT_UNIT{{ else }}{{ or .product "UNIT" }}{{ end }}
      systemctl daemon-reload; {{ .process.restart }}
