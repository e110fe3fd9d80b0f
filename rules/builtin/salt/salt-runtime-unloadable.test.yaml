tests:
  - name: an old system
    log: |
      Mar  1 10:00:00 web-1 salt-minion[7]: [7] Error loading Python lib '/opt/saltstack/salt/run/libpython3.so': dlopen: /lib64/libc.so.6: version `GLIBC_2.25' not found (required by /opt/saltstack/salt/run/libpython3.so)
    want: [{summary: "Salt on web-1 cannot start its bundled Python, which needs glibc 2.25, newer than this system has"}]
  - name: a minion starts
    log: |
      Mar  1 10:00:00 web-1 salt-minion[7]: [INFO    ] Setting up the Salt Minion "web-1"
    want: []
