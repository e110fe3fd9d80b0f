tests:
  - name: no hash
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] Unable to verify upstream hash of source file https://files.example/app.tgz
    want: [{status: firing}]
  - name: an unchanged file
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][INFO    ][812] File /opt/app.tgz is in the correct state
    want: []
