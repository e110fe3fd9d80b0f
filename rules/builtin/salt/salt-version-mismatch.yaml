id: salt-version-mismatch
severity: warning
match:
  product: salt
  any:
    - says:
        contains:
          - "Sign-in attempt failed: {'enc': 'pub'"
          - "Sign-in attempt failed: bad load"
          - that is not supported by it's Master
          - tried to authenticate with unsupported
    - all:
        - says: {contains: Bad load from minion}
        - says: {contains: ["KeyError: 'enc_algo'", "KeyError: 'sig_algo'"]}
    - all:
        - says: {contains: Rejected authentication attempt}
        - says: {contains: minimum required}
resolve:
  when: {is: salt-minion-ready}
shows: setting-refused
summary: "A Salt minion and its master cannot agree on a sign-in protocol, as seen on {{ .host }}"
cause: |
  "Sign-in attempt failed" usually means that the minion is newer than its master: from 3004.1 it wants
  a signed reply, while an older master logs success. "Minimum required" means that the minion is older
  than the master's minimum_auth_version allows. An unsupported algorithm means an older master, or FIPS
  mode on one side only.
fix: |
  1. Compare the two:

      salt-master --version
      salt-minion --version

  2. Upgrade the master first, then the minions. Lower minimum_auth_version only while old minions are
  being upgraded, as it weakens authentication.
  3. For an algorithm, set encryption_algorithm and signing_algorithm on the minion to ones that the
  master supports.
links:
  - https://docs.saltproject.io/salt/install-guide/en/latest/topics/upgrade.html
