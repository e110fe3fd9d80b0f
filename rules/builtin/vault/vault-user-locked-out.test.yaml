tests:
  - name: a lockout
    log: |
      2024-03-01T10:00:00.000Z [ERROR] core: login attempts exceeded, user is locked out: request_path=auth/userpass/login/sam
    want: [{status: firing}]
  - name: 'the feature''s housekeeping'
    log: |
      2024-03-01T10:00:00.000Z [DEBUG] core: starting user lockout logger
    want: []
