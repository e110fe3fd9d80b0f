tests:
  - name: a client is off
    log: |
      [ERROR   ] Client disabled: 'runner'. Add to 'netapi_enable_clients' master config option to enable.
    want: [{status: firing, count: 1}]
  - name: a start
    log: |
      [INFO    ] Starting rest_cherrypy.start netapi module
    want: []
