id: nomad-placement-no-eligible-node
severity: warning
match:
  product: nomad
  says:
    contains:
      - nodes excluded by filter
      - No nodes were eligible for evaluation
      - No nodes are available in datacenter
      - missing compatible host volumes
      - missing drivers
shows: job-unplaceable
summary: 'A Nomad job cannot be placed: no node meets its requirements'
cause: |
  The job's datacenters, node pool or constraints rule out the nodes. Nomad adds constraints of its own:
  "missing drivers" means that the driver is absent or unhealthy, and one on a Consul, Vault or CNI
  version, that the client did not detect that software. A missing host volume or CSI plugin does the
  same.
fix: |
  1. Compare the constraint with what a node reports:

      nomad job plan JOB_FILE
      nomad node status -verbose NODE

  2. Correct the job, or install what the node lacks and restart its agent.
links:
  - https://developer.hashicorp.com/nomad/docs/concepts/scheduling/placement
