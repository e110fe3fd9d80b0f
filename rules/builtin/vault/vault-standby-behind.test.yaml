tests:
  - name: it lasts
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
      2024-03-01T10:00:30.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
      2024-03-01T10:01:00.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
      2024-03-01T10:01:30.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
      2024-03-01T10:02:00.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
      2024-03-01T10:02:30.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
    want: [{status: firing}]
  - name: once
    log: |
      2024-03-01T10:00:00.000Z [ERROR] agent: read failed:
        error=
        | Error making API request.
        |
        | URL: PUT https://vault.example:8200/v1/secret/data/app
        | Code: 412. Errors:
        |
        | * required index state not present
    want: []
