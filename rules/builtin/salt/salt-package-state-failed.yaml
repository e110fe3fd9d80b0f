id: salt-package-state-failed
severity: warning
match:
  product: salt
  says:
    contains:
      - Problem encountered installing package
      - Problem encountered removing package
      - Problem encountered upgrading packages
      - The following packages failed to install
      - An error was encountered while installing package
      - Error occurred installing package
      - Failed to configure repo
# One run can meet another program's lock.
threshold: {count: 2, within: 3h}
unless: {level: [trace, debug]}
summary: Salt on {{ .host }} keeps failing to install or remove packages
cause: |
  The system's package manager failed, and its own error follows in the record. Usually another process
  holds its lock, a repository is unreachable or unsigned, or the package or version does not exist.
fix: |
  Mend what the package manager reports, refresh its lists, and apply the state again:

      salt-call pkg.refresh_db
      salt-call -l info state.apply SLS
