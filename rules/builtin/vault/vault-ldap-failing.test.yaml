tests:
  - name: the directory is away
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: error connecting: error="LDAP Result Code 200: dial tcp 10.0.0.4:636: i/o timeout"
      2024-03-01T10:00:10.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: error connecting: error="LDAP Result Code 200: dial tcp 10.0.0.4:636: i/o timeout"
      2024-03-01T10:00:20.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: error connecting: error="LDAP Result Code 200: dial tcp 10.0.0.4:636: i/o timeout"
      2024-03-01T10:00:30.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: error connecting: error="LDAP Result Code 200: dial tcp 10.0.0.4:636: i/o timeout"
      2024-03-01T10:00:40.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: error connecting: error="LDAP Result Code 200: dial tcp 10.0.0.4:636: i/o timeout"
    want: [{status: firing}]
  - name: one mistyped password
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] auth.ldap.auth_ldap_1a2b: ldap bind failed: error="LDAP Result Code 49"
    want: []
