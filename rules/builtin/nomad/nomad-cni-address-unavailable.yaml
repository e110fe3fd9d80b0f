id: nomad-cni-address-unavailable
severity: warning
match:
  product: nomad
  says: {contains: [no IP addresses available in range, duplicate allocation is not allowed]}
collect: [alloc_id]
shows: network-unavailable
summary: The bridge on {{ .host }} cannot give an allocation an address
cause: |
  The host-local plugin keeps one file for each address that it has handed out. Files left by a reboot or
  a failed clean-up fill the subnet, or make a returning allocation look like a duplicate.
fix: |
  1. List the leases; each file holds its allocation's ID. Newer releases keep them under /var/run/cni:

      grep -r . /var/lib/cni/networks/nomad

  2. Delete those of allocations that no longer run, and replace the one that failed:

      nomad alloc stop ALLOC
links:
  - https://developer.hashicorp.com/nomad/docs/networking/cni
