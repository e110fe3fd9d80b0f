tests:
  - name: bad downloads
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Bad download of file app.tar, attempt 1 of 3
      2024-03-01 10:00:20,000 [WARNING ] Bad download of file app.tar, attempt 1 of 3
      2024-03-01 10:00:40,000 [WARNING ] Bad download of file app.tar, attempt 1 of 3
    want: [{count: 3}]
  - name: once is not enough
    log: |
      2024-03-01 10:00:00,000 [WARNING ] Bad download of file app.tar, attempt 1 of 3
    want: []
