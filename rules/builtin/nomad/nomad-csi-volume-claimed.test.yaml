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
