id: nomad-csi-volume-claimed
severity: warning
match:
  product: nomad
  text:
    contains:
      - volume max claims reached
      - volume max claim reached
      - has exhausted its available writer claims
      - has exhausted its available reader claims
threshold: {count: 6, within: 10m}
explains: [nomad-csi-mount-failed]
summary: A CSI volume is still claimed by another allocation (seen on {{ .host }})
cause: |
  The volume's access mode allows no further claim. The old allocation is still stopping, its claim is
  stuck because its node or plugin went away, or the job runs several copies or canaries on a
  single-writer volume. The new allocation waits.
fix: |
  1. See who holds it:

      nomad volume status VOLUME

  2. Once you are sure that the old node no longer writes to it, release it:

      nomad volume detach VOLUME NODE
links:
  - https://developer.hashicorp.com/nomad/commands/volume/detach
tests:
  - name: the claim stays
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:10.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:20.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:30.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:40.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:50.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
    want: [{count: 6}]
  - name: a hand-over
    log: |
      2024-03-01T10:00:00.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
      2024-03-01T10:00:10.000Z [ERROR] nomad.fsm: CSIVolumeClaim failed: error="volume max claims reached"
    want: []
