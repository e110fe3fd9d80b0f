tests:
  - name: minutes later
    log: |
      2024-03-01T10:00:00.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
      2024-03-01T10:01:00.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
      2024-03-01T10:02:00.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
      2024-03-01T10:03:00.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
    want: [{status: firing}]
  - name: a mount that was just enabled
    log: |
      2024-03-01T10:00:00.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
      2024-03-01T10:00:01.000Z [ERROR] Code: 400. Errors: * Upgrading from non-versioned to versioned data. This backend will be unavailable for a brief period
    want: []
