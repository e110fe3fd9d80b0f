# Warnings and errors that healthy clusters log. A record that no rule matches and one of these does is listed
# as harmless, and is neither unexplained, new nor inferred.
harmless:
  keyring-already-saved:
    match: {says: {contains: keyring doesn't include key provided with -encrypt}}
    why: The agent uses the keyring that it saved, and reads the encrypt setting only when it has none.
    tests: ["[WARN]  agent:  keyring doesn't include key provided with -encrypt, using keyring: keyring=LAN"]
  no-plugin-folder:
    match: {says: {contains: skipping external plugins since plugin_dir doesn't exist}}
    why: The folder is needed only for plugins that are not built in.
    tests: ["[WARN]  agent.plugin_loader: skipping external plugins since plugin_dir doesn't exist: plugin_dir=/opt/nomad/data/plugins"]
  no-cni-folder:
    match: {says: {contains: failed to read CNI plugins directory}}
    why: CNI plugins are needed only by jobs that use bridge or CNI networking.
    tests: ['[WARN]  client.fingerprint_mgr.cni_plugins: failed to read CNI plugins directory: cni_path=/opt/cni/bin error="open /opt/cni/bin: no such file or directory"']
  stopped-without-leaving:
    match: {says: {contains: 'serf: Shutdown without a Leave'}}
    why: The agent stopped and stays a member, as a server that is to be restarted should.
    tests: ['[WARN]  nomad: serf: Shutdown without a Leave']
  follower-catching-up:
    match: {says: {contains: 'appendEntries rejected, sending older logs'}}
    why: The leader is finding where a follower's log ends, as it does after each start or election.
    tests: ['[WARN]  agent.server.raft: appendEntries rejected, sending older logs: next=1']
  no-bridge-module:
    match: {says: {contains: failed to detect bridge kernel module}}
    why: The module is needed only by jobs that use bridge networking.
    tests: ['[WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled']
  no-docker:
    match: {says: {contains: failed to list pause containers}, fields: {error.kind: no-such-file}}
    why: Docker is not running on this client, which matters only to jobs that use it.
    tests: ['[ERROR] client.driver_mgr.docker: failed to list pause containers: error="dial unix /run/docker.sock: connect: no such file or directory"']
