id: salt-eauth-failure
severity: warning
match:
  product: salt
  says:
    contains:
      - Authentication failure of type
      - Authorization failure occurred
      - Pam auth failed for
      - Failed to authenticate user dn via LDAP
      - LDAP _bind authentication FAILED
      - LDAP username and password do not match
      - Authentication error occurred
      - Authorization error occurred
      - Could not authenticate using provided credentials
      - this user is not permitted to execute commands
      - does not have permissions to run
# One mistyped password is logged up to three times.
threshold: {count: 7, within: 10m}
summary: Users or API clients keep failing to authenticate to the Salt master on {{ .host }}
cause: |
  This concerns people and API clients, not minion keys. The credentials are wrong, a token has
  expired, or external_auth or publisher_acl does not allow the user. A master that does not run as
  root cannot check other users' passwords through PAM.
fix: |
  1. Try the login by hand, to tell the backend from the client:

      salt -a pam '*' test.ping

  2. Check the user's entry under external_auth or publisher_acl. For PAM with a master that runs as
  salt, add that user to the shadow group.
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/security.html
