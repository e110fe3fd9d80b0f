tests:
  - name: no bridge plugin
    log: |
      2024-03-01T10:00:00.000Z [ERROR] alloc_id=5c1e07aaR: prerun failed: alloc_id=5c1e07aa error="pre-run hook \"network\" failed: failed to configure network: failed to find plugin \"bridge\" in path [/opt/cni/bin]"
    want: [{count: 1}]
  - name: a host that uses no CNI
    log: |
      2024-03-01T10:00:00.000Z [WARN]  client.fingerprint_mgr.cni_plugins: failed to read CNI plugins directory: cni_path=/opt/cni/bin
    want: []
