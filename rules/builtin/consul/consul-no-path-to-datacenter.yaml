id: consul-no-path-to-datacenter
severity: warning
match:
  product: consul
  says:
    contains:
      - No path to datacenter
      - failing as no path was found
      - no path found
      - RPC request to DC is currently failing
      - failing as no server can be reached
      - Remote DC has no server currently reachable
  unless:
    says: {contains: [memberlist, rpcinsecure]}
threshold: {count: 2, within: 2m, for: 1m}
collect: [datacenter]
shows: datacenter-unreachable
summary: Consul on {{ .host }} cannot reach {{ with .datacenter }}the datacenter {{ . }}{{ else }}another datacenter{{ end }}
cause: |
  It knows no live server in the datacenter that a request names. Either the WAN federation is down, or
  the name is misspelt or retired and a caller, a prepared query or primary_datacenter still uses it.
fix: |
  See which datacenters are known. Join the missing one, with ports 8300 and 8302 open between all
  servers, or correct the caller:

      consul members -wan
      consul join -wan REMOTE_SERVER
