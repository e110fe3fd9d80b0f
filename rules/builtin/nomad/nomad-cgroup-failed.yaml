id: nomad-cgroup-failed
severity: warning
match:
  product: nomad
  any:
    - says:
        contains:
          - unable to configure cgroups
          - failed to create nomad cgroup
          - 'cgroupslib: unable to update'
          - error creating cgroups
          - failed to write cpuset cgroup
          - failed to write root partition cpuset
          - unable to apply cgroup configuration
          - failed to set cpuset
          - cgroup must be set
    - all:
        - says: {contains: 'hook "cpuparts_hook"'}
        - says: {contains: '" failed'}
yields_to: [too-many-open-files]
collect: [alloc_id]
shows: driver-unavailable
summary: Nomad on {{ .host }} cannot manage its cgroups
cause: |
  The client confines tasks with cgroups, for which it needs root, a writable /sys/fs/cgroup, and the
  cpuset, cpu, io, memory and pids controllers. One is missing, or the hierarchy is in a bad state. "No
  space left on device" here is about an empty cpuset, not a disk.{{ with .error }} The error: {{ . }}{{
  end }}
fix: |
  1. Check the controllers and the agent's user:

      cat /sys/fs/cgroup/cgroup.controllers
      ps -o user= -C nomad

  2. Run the client as root with every controller enabled. If it worked before, drain and reboot the node.
links:
  - https://developer.hashicorp.com/nomad/docs/deploy/production/requirements#cgroup-controllers
