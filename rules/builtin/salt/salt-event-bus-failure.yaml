id: salt-event-bus-failure
severity: warning
match:
  product: salt
  says:
    contains:
      - Unable to connect pusher
      - Exception occurred while handling stream
      - Exception occurred in Subscriber while handling stream
      - Unable to connect to the event bus
      - Error receiving the event
      - The salt master could not be contacted. Is master running
      - Failed to publish event
      - Event iteration failed with exception
      - is longer than 107 characters
      - AF_UNIX path too long
# A restart closes streams under their users.
threshold: {count: 5, within: 10m}
unless: {level: [trace, debug]}
shows: master-overloaded
summary: "Salt on {{ .host }} cannot use its local event bus"
cause: |
  Salt's processes talk through sockets under sock_dir. The daemon that owns them is down or stuck, the
  sockets were deleted, or their path is too long. Commands hang or lose their results, and reactors
  miss events.
fix: |
  1. Check the daemon and its sockets:

      systemctl status salt-master salt-minion
      ls -l /var/run/salt/master /var/run/salt/minion

  2. Restart the daemon, which makes them anew, and salt-api or salt-syndic after it. Shorten sock_dir
  if the evidence says that a path is too long.
