tests:
  - name: two runs
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
      2024-03-01 10:30:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
    want: [{status: firing}]
  - name: one run
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] An exception occurred in this state: Traceback (most recent call last):
    want: []
