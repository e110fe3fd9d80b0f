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
  vault-standby-oidc-rotation:
    match: {is: vault-standby-oidc-rotation}
    why: A standby tried to rotate OIDC keys, which the active node does for it.
    tests: ['[WARN]  core: error rotating OIDC keys: err="cannot write to readonly storage"']
  vault-notice-dropped:
    match: {says: {contains: state change notify dropped}}
    why: Vault changed state twice in quick succession, and its next update tells Consul the latest state.
    tests: ['[WARN]  service_registration.consul: concurrent sealed state change notify dropped']
  vault-consul-path:
    match: {says: {contains: appending trailing forward slash to path}}
    why: Vault completes the path of its Consul storage by itself.
    tests: ['[WARN]  storage.consul: appending trailing forward slash to path']
  vault-plugin-stopped:
    match: {product: vault, says: {contains: [plugin failed to exit gracefully, error closing client during Kill]}, fields: {metadata: 'true'}}
    why: Vault starts a plugin briefly to read its metadata, and then kills it.
    tests: ['[WARN]  secrets.demo.demo_1a2b: plugin failed to exit gracefully: metadata=true']
  vault-gauges-slow:
    match: {says: {contains: gauge collection time exceeded target}}
    why: Counting for the usage metrics took long, so Vault counts less often. Requests are not affected.
    tests: ['[WARN]  core.metrics: gauge collection time exceeded target: target=12s actual=14s']
  vault-restore-interrupted:
    match: {says: {contains: 'while restoring leases, stopping lease loading'}}
    why: The node was sealed or stepped down before it had loaded its leases. The next active node loads them.
    tests: ['[WARN]  expiration: context canceled while restoring leases, stopping lease loading']
  no-bridge-module:
    match: {says: {contains: failed to detect bridge kernel module}}
    why: The module is needed only by jobs that use bridge networking.
    tests: ['[WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled']
  no-docker:
    match: {says: {contains: failed to list pause containers}, fields: {error.kind: no-such-file}}
    why: Docker is not running on this client, which matters only to jobs that use it.
    tests: ['[ERROR] client.driver_mgr.docker: failed to list pause containers: error="dial unix /run/docker.sock: connect: no such file or directory"']
