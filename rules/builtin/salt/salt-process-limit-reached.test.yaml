tests:
  - name: no more threads
    log: |
      [ERROR   ] Exception in callback
      Traceback (most recent call last):
      RuntimeError: can't start new thread
      [ERROR   ] Exception in callback
      Traceback (most recent call last):
      RuntimeError: can't start new thread
      [ERROR   ] Exception in callback
      Traceback (most recent call last):
      RuntimeError: can't start new thread
    want: [{status: firing, count: 3}]
  - name: a short wait
    log: |
      [WARNING ] Maximum number of processes reached while executing jid 20240301100000000001, waiting...
    want: []
