id: nomad-replication-failed
severity: warning
match:
  product: nomad
  says: {contains: from authoritative region}
threshold: {count: 3, within: 3m, for: 1m}
shows: datacenter-unreachable
summary: Nomad server {{ .host }} cannot replicate from the authoritative region
cause: |
  This region copies ACL policies, roles, global tokens, namespaces and node pools from the authoritative
  one. "Permission denied" or "token not found" means that replication_token is missing or is not a valid
  management token; other errors, that the region is out of reach. New tokens do not work here, and
  revoked ones still do.
fix: |
  1. Check the token and the regions:

      NOMAD_TOKEN=REPLICATION_TOKEN nomad acl token self -region AUTHORITATIVE
      nomad server members

  2. Create a token there, set it as acl.replication_token on this region's servers, and restart them:

      nomad acl token create -region AUTHORITATIVE -type management -global -name replication
links:
  - https://developer.hashicorp.com/nomad/docs/configuration/acl
