# Phrases of rules that rest on binaries alone, but that no installed binary holds, by where they come from.
# Nothing checks them. They are written as the test reports them: in lower case, and cut at the seams.
put together from a format and its values:
  - .nomad not in
  - .service
  - ain process exited,
  - main process exited,
  - memberlist.wan
  - oom-kill
  - start operation timed out
  - start-limit
releases that are not installed:
  - consul.syncer
  - driver does not have the following caps whitelisted
  - error in syncing
  - installsnapshot to
  - must specify data directory
  - server_metadata.json
  - unable to pull image
  - volume max claim reached
Docker, CNI plugins and Envoy:
  - bind source path does not exist
  - driver failed programming external connectivity
  - error starting userland proxy
  - grpc config stream closed
  - grpc config stream to local_agent closed
  - incompatible cni versions
  - port is already allocated
  - tried to kill container, but did not receive an exit event
Salt, Python and OpenSSL:
  - certificate is not yet valid
  - hostname mismatch
  - unable to bind socket
  - unable to get local issuer certificate
Linux:
  - kill process
  - killed process
  - memory cgroup stats for /nomad
  - stats for /nomad/
Windows:
  - access is denied
  - actively refused
  - not enough space on the disk
  - the requested address is not valid
