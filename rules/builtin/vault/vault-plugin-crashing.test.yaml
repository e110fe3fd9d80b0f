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
  - name: with no levels
    log: |
      Mar  1 10:00:00 w vault[7]: secrets.acme.acme_1a2b: plugin process exited: pid=810 error="exit status 2"
      Mar  1 10:01:00 w vault[7]: secrets.acme.acme_1a2b: plugin process exited: pid=811 error="exit status 2"
      Mar  1 10:02:00 w vault[7]: secrets.acme.acme_1a2b: plugin process exited: pid=812 error="exit status 2"
      Mar  1 10:03:00 w vault[7]: secrets.acme.acme_1a2b: plugin process exited: pid=813 error="exit status 2"
      Mar  1 10:04:00 w vault[7]: secrets.acme.acme_1a2b: plugin process exited: pid=814 error="exit status 2"
    want: [{status: firing}]
