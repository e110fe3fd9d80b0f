tests:
  - name: found while loading
    log: |
      2024-03-01T10:00:00.000Z [WARN]  identity: duplicate identity name: entity_name=sam conflicting_entity_name=Sam
    want: [{status: firing}]
  - name: a clean load
    log: |
      2024-03-01T10:00:00.000Z [INFO]  identity: entities restored
    want: []
