id: salt-beacon-failed
severity: warning
match:
  product: salt
  any:
    - says: {contains: [Unable to process beacon, The beacon errored, Unable to load beacon]}
    - all:
        - says: {contains: "configuration invalid, not running"}
        - says: {contains: beacon}
    - says: {regex: 'Unable to start \S+ beacon'}
    - says: {regex: 'Configuration for \S+ beacon must'}
unless: {level: [trace, debug]}
summary: >-
  A Salt beacon on {{ .host }} is not running: {{ .message }}
cause: |
  Its configuration is invalid, it raised an exception, or it lacks a library, such as pyinotify for
  inotify. It sends no events, so the reactions that depend on it never run.
fix: |
  1. Compare the configured beacons with those that can load:

      salt-call beacons.list
      salt-call beacons.list_available

  2. Write the beacon's configuration as a list, or install its library with salt-pip, and restart the
  minion.
links:
  - https://docs.saltproject.io/salt/user-guide/en/latest/topics/beacons.html
verified:
  source: [salt/beacons/__init__.py]
