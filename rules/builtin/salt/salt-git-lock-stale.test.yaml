tests:
  - name: every update is skipped
    log: |
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
    want: [{status: firing, count: 5}]
  - name: two updates overlap
    log: |
      [WARNING ] Update lock file is present for gitfs remote 'https://git.example.net/ops/states.git', skipping. If this warning persists, it is possible that the update process was interrupted.
    want: []
