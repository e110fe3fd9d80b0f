tests:
  - name: results are lost
    log: |
      [WARNING ] The minion failed to return the job information for job 20240301100000000001. This is often due to the master being shut down or overloaded.
      [WARNING ] The minion failed to return the job information for job 20240301100000000001. This is often due to the master being shut down or overloaded.
      [WARNING ] The minion failed to return the job information for job 20240301100000000001. This is often due to the master being shut down or overloaded.
    want: [{status: firing, count: 3}]
  - name: one during a master's restart
    log: |
      [WARNING ] The minion failed to return the job information for job 20240301100000000001. This is often due to the master being shut down or overloaded.
    want: []
