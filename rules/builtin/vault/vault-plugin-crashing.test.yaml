tests:
  - name: it keeps dying
    log: |
      2024-03-01T10:00:00.000Z [ERROR] secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812 error="exit status 2"
      2024-03-01T10:00:30.000Z [ERROR] secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812 error="exit status 2"
      2024-03-01T10:01:00.000Z [ERROR] secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812 error="exit status 2"
      2024-03-01T10:01:30.000Z [ERROR] secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812 error="exit status 2"
      2024-03-01T10:02:00.000Z [ERROR] secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812 error="exit status 2"
    want: [{status: firing}]
  - name: ordinary exits
    log: |
      2024-03-01T10:00:00.000Z [INFO]  secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812
      2024-03-01T10:00:30.000Z [INFO]  secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812
      2024-03-01T10:01:00.000Z [INFO]  secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812
      2024-03-01T10:01:30.000Z [INFO]  secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812
      2024-03-01T10:02:00.000Z [INFO]  secrets.acme.acme_1a2b: plugin process exited: path=/etc/vault.d/plugins/acme pid=812
    want: []
