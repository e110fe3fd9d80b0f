tests:
  - name: a field that the event lacks
    log: |
      [ERROR   ] Failed to render "/srv/reactor/deploy.sls": 
      Traceback (most recent call last):
      salt.exceptions.SaltRenderError: Jinja variable 'dict object' has no attribute 'id'
    want: [{status: firing, count: 1}]
  - name: an event is handled
    log: |
      [DEBUG   ] Gathering reactors for tag salt/auth
    want: []
