tests:
  - name: blocked for an hour
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] The function "state.apply" is running as PID 4120 and was started at 2024, Mar 01 08:00:00.000000 with jid 20240301080000000000
      2024-03-01 10:10:00,000 [salt.state       :327 ][ERROR   ][812] The function "state.apply" is running as PID 4120 and was started at 2024, Mar 01 08:00:00.000000 with jid 20240301080000000000
      2024-03-01 10:20:00,000 [salt.state       :327 ][ERROR   ][812] The function "state.apply" is running as PID 4120 and was started at 2024, Mar 01 08:00:00.000000 with jid 20240301080000000000
      2024-03-01 10:55:00,000 [salt.state       :327 ][ERROR   ][812] The function "state.apply" is running as PID 4120 and was started at 2024, Mar 01 08:00:00.000000 with jid 20240301080000000000
    want: [{status: firing}]
  - name: one overlap
    log: |
      2024-03-01 10:00:00,000 [salt.state       :327 ][ERROR   ][812] The function "state.apply" is running as PID 4120 and was started at 2024, Mar 01 08:00:00.000000 with jid 20240301080000000000
    want: []
