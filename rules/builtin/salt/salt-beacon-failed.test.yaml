tests:
  - name: a missing library
    log: |
      [WARNING ] Unable to process beacon inotify
    want: [{status: firing, count: 1}]
  - name: a beacon runs
    log: |
      [TRACE   ] Beacon processing: inotify
    want: []
