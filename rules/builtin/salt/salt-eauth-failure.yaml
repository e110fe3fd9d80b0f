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
extract:
  - text: {regex: 'failure of type \\?"(?P<method>\w+)'}
  - text: {regex: 'occurred for user (?P<user>[\w.@-]*\w)'}
# One mistyped password is logged up to three times.
threshold: {count: 7, within: 10m}
summary: >-
  The Salt master on {{ .host }} keeps refusing {{ if eq .method "user" }}local users'
  commands{{ else if eq .method "token" }}requests made with a login token{{ else }}logins of users or API
  clients{{ end }}{{ with .user }} ({{ . }}){{ end }}
cause: |
  {{ if eq .method "user" }}The caller's key under /var/cache/salt/master is stale or unreadable, or publisher_acl
  does not allow the user.{{ else if and (eq .method "token") .user }}The user has logged in, but external_auth
  does not allow that function; runners and wheels need @runner and @wheel.{{ else if eq .method "token" }}The
  token has expired, or is from another master.{{ else }}The password is wrong, or external_auth does not list the
  user. A master that does not run as root cannot check other users' passwords through PAM.{{ end }} This concerns
  people and API clients, not minion keys.
fix: |
  1. Try the login by hand, to tell the backend from the client:

      salt -a pam '*' test.ping

  2. Check the user's entry under external_auth or publisher_acl. For PAM with a master that runs as
  salt, you can add that user to the shadow group, which lets it read every password hash.
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/security.html
verified:
  source: [salt/master.py, salt/auth/ldap.py, salt/auth/__init__.py, salt/auth/pam.py]
