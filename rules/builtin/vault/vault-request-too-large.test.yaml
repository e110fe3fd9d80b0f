tests:
  - name: a long value
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: write failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 500. Errors:
        |
        | * JSON string value exceeds allowed length
      2024-03-01T10:00:30.000Z [ERROR] agent: write failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 500. Errors:
        |
        | * JSON string value exceeds allowed length
    want: [{status: firing}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: write failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 413. Errors:
        |
        | * http: request body too large
    want: []
