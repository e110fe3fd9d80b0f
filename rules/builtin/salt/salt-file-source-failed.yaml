id: salt-file-source-failed
severity: warning
match:
  product: salt
  says:
    contains:
      - Unable to verify upstream hash of source file
      - Unable to determine upstream hash of source file
      - does not match actual checksum
      - "Failed to cache http"
      - None of the specified sources were found
unless: {level: [trace, debug]}
summary: Salt on {{ .host }} cannot fetch or verify a state's source file
cause: |
  A file or archive state could not download its source, has no source_hash for it, or got a file with
  another checksum. The file is left as it was.
fix: |
  Fetch the source from the minion. If you trust what comes, put its checksum in source_hash.

      salt-call cp.get_url URL /tmp/source
      sha256sum /tmp/source
