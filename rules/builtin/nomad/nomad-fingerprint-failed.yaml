id: nomad-fingerprint-failed
severity: critical
match:
  product: nomad
  any:
    - says: {contains: [Error while detecting network interface, cannot detect cpu total compute]}
    - all:
        - says: {contains: client setup failed}
        - says: {contains: fingerprinting failed}
resolve:
  when: {is: nomad-started}
shows: setting-refused
summary: 'The Nomad client on {{ .host }} cannot start: it failed to inspect the host'
cause: |
  At start the client detects its network interface, CPU and storage. Usually it finds no interface: the
  network was not up yet, there is no default route, network_interface is wrong, or the ip program is
  missing. Some ARM hosts and VMs report no CPU speed.{{ with .error }} The error: {{ . }}{{ end }}
fix: |
  1. Check what the client would find:

      ip route show default; ip -br address

  2. Set network_interface, or cpu_total_compute, in the client block. Install iproute2, and start Nomad
  after network-online.target.
links:
  - https://developer.hashicorp.com/nomad/docs/configuration/client
