tests:
  - name: a pillar that the top file names
    log: |
      [ERROR   ] Specified SLS 'redis' in environment 'prod' is not available on the salt master
    want: [{status: firing, count: 1}]
  - name: the first of two places is tried
    log: |
      [DEBUG   ] Could not find file 'salt://redis.sls' in saltenv 'base'
    want: []
