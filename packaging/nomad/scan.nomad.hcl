# Scans an archive in many allocations, each with a share of the hosts, and merges their parts into one
# report. Each node needs Tocsin, the raw_exec driver, and the archive and the report's folder at the same paths.
#
#   nomad job run -var 'paths=["/mnt/logs"]' -var report=/mnt/reports/logs.html scan.nomad.hcl

variable "paths" {
  description = "The files and folders to scan."
  type        = list(string)
}

variable "report" {
  description = "The file to write, outside the archive. The parts lie beside it until they are merged."
  type        = string
}

variable "format" {
  description = "text, json or html."
  type        = string
  default     = "html"
}

variable "shards" {
  description = "How many allocations share the hosts."
  type        = number
  default     = 8
}

variable "fail_on" {
  description = "The least severity that fails the merge's allocation: warning, critical or never."
  type        = string
  default     = "never"
}

variable "timeout_seconds" {
  description = "How long the merge waits for the parts."
  type        = number
  default     = 21600
}

variable "scan_args" {
  description = "More flags for scan, such as --tz, --since or --rules."
  type        = list(string)
  default     = []
}

variable "merge_args" {
  description = "More flags for merge, such as --tz or --baseline."
  type        = list(string)
  default     = []
}

variable "datacenters" {
  type    = list(string)
  default = ["dc1"]
}

variable "node_pool" {
  description = "The pool to run in. The built-in pool named all has every node."
  type        = string
  default     = "all"
}

variable "binary" {
  description = "Where Tocsin is on each node."
  type        = string
  default     = "/usr/bin/tocsin"
}

variable "user" {
  description = "Who runs it, if not Nomad's own user."
  type        = string
  default     = ""
}

variable "cpu" {
  description = "For each shard, in MHz."
  type        = number
  default     = 1000
}

variable "memory" {
  description = "For each allocation, in MiB."
  type        = number
  default     = 512
}

locals {
  # A new folder for each submission keeps an earlier run's parts out, and makes Nomad run the job again.
  parts = "${var.report}.parts-${uuidv4()}"

  # A part gets its name only when it is whole.
  scan = <<-SCRIPT
    mkdir -p "$PARTS"
    "$TOCSIN" scan --shard "$NOMAD_ALLOC_INDEX/$SHARDS" --output "$PARTS/unfinished-$NOMAD_ALLOC_ID" "$@"
    mv "$PARTS/unfinished-$NOMAD_ALLOC_ID" "$PARTS/part-$NOMAD_ALLOC_INDEX"
  SCRIPT

  # Nomad cannot start one group after another, so the merge waits. If time runs out, Tocsin says what is missing.
  merge = <<-SCRIPT
    shard=0 waited=0
    while [ "$shard" -lt "$SHARDS" ] && [ "$waited" -lt "$TIMEOUT" ]; do
      if [ -e "$PARTS/part-$shard" ]; then
        shard=$((shard + 1))
      else
        sleep 1
        waited=$((waited + 1))
      fi
    done
    status=0
    "$TOCSIN" merge "$@" "$PARTS"/part-* || status=$?
    [ "$status" -gt 1 ] || rm -r "$PARTS"
    exit "$status"
  SCRIPT
}

job "tocsin-scan" {
  type        = "batch"
  datacenters = var.datacenters

  # Before Nomad 1.6, which brought node pools, delete the next line.
  node_pool = var.node_pool

  group "scan" {
    count = var.shards

    # A shard that fails is tried on another node.
    restart {
      attempts = 0
      mode     = "fail"
    }
    reschedule {
      attempts = 2
      interval = "24h"
    }

    task "scan" {
      driver = "raw_exec"
      user   = var.user

      config {
        command = "/bin/sh"
        args    = concat(["-ec", local.scan, "scan"], var.scan_args, ["--"], var.paths)
      }

      env {
        TOCSIN = var.binary
        PARTS  = local.parts
        SHARDS = var.shards
      }

      resources {
        cpu    = var.cpu
        memory = var.memory
      }
    }
  }

  group "merge" {
    # Its failure is a verdict, which another try would only repeat.
    restart {
      attempts = 0
      mode     = "fail"
    }
    reschedule {
      attempts = 0
    }

    task "merge" {
      driver = "raw_exec"
      user   = var.user

      config {
        command = "/bin/sh"
        args = concat(
          ["-ec", local.merge, "merge", "--format", var.format, "--fail-on", var.fail_on, "--output", var.report],
          var.merge_args,
        )
      }

      env {
        TOCSIN  = var.binary
        PARTS   = local.parts
        SHARDS  = var.shards
        TIMEOUT = var.timeout_seconds
      }

      resources {
        cpu    = 100
        memory = var.memory
      }
    }
  }
}
