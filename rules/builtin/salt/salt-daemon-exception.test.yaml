tests:
  - name: a request fails
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Error in function _pillar:
      Traceback (most recent call last):
        File "/opt/saltstack/salt/lib/python3.10/site-packages/salt/master.py", line 10, in run_func
          run()
      KeyError: 'grains'
      2024-03-01 10:00:20,000 [ERROR   ] Error in function _pillar:
      Traceback (most recent call last):
        File "/opt/saltstack/salt/lib/python3.10/site-packages/salt/master.py", line 10, in run_func
          run()
      KeyError: 'grains'
      2024-03-01 10:00:40,000 [ERROR   ] Error in function _pillar:
      Traceback (most recent call last):
        File "/opt/saltstack/salt/lib/python3.10/site-packages/salt/master.py", line 10, in run_func
          run()
      KeyError: 'grains'
    want: [{summary: "A Salt daemon keeps raising an exception as it handles requests: KeyError: 'grains'"}]
  - name: a refused master key is that rule's to explain
    log: |
      2024-03-01 10:00:00,000 [ERROR   ] Future exception was never retrieved: SaltClientError: Invalid master key
      2024-03-01 10:00:20,000 [ERROR   ] Future exception was never retrieved: SaltClientError: Invalid master key
      2024-03-01 10:00:40,000 [ERROR   ] Future exception was never retrieved: SaltClientError: Invalid master key
    want: []
