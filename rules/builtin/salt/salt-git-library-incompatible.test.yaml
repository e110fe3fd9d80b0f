tests:
  - name: a commit has no hex
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Error in function _file_list:
      Traceback (most recent call last):
        File "/opt/saltstack/salt/lib/python3.10/site-packages/salt/utils/gitfs.py", line 10, in file_list
          run()
      AttributeError: '_pygit2.Commit' object has no attribute 'hex'
    want: [{cause: "3006.10"}]
  - name: another function fails
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Error in function _pillar:
    want: []
