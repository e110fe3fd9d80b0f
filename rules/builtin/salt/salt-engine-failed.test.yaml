tests:
  - name: a wrong argument
    log: |
      [CRITICAL] Engine 'slack' could not be started!
      Traceback (most recent call last):
      TypeError: start() got an unexpected keyword argument 'channel'
    want: [{status: firing, count: 1}]
  - name: an engine starts
    log: |
      [INFO    ] Starting Engine salt.engines.Engine(salt.loaded.int.engines.slack)
    want: []
