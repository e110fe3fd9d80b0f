tests:
  - name: a missing bucket
    log: |
      Error initializing storage of type s3: unable to access bucket "secrets" in region "eu-west-1": NoSuchBucket
    want: [{status: firing}]
  - name: a cosmetic warning
    log: |
      2024-03-01T10:00:00.000Z [WARN]  storage.consul: appending trailing forward slash to path
    want: []
