# Runs `tocsin watch` on every Linux node. Each needs Tocsin installed and the raw_exec driver enabled.
#
#   nomad job run -var 'alertmanagers=["http://alertmanager:9093"]' watch.nomad.hcl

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
  description = "Who runs it, if not Nomad's own user. Must own state_dir and be in the group systemd-journal."
  type        = string
  default     = ""
}

variable "alertmanagers" {
  description = "The URL of every member of the Alertmanager cluster."
  type        = list(string)
  default     = []
}

variable "state_dir" {
  description = "A folder on the node. It lies outside the allocation, so that it outlives it."
  type        = string
  default     = "/var/lib/tocsin-nomad"
}

variable "port" {
  description = "The port of the page and the metrics, or 0 for a dynamic one."
  type        = number
  default     = 9766
}

variable "service_provider" {
  description = "Where the service is registered: consul or nomad."
  type        = string
  default     = "consul"
}

variable "args" {
  description = "More flags for watch, such as --config or --file."
  type        = list(string)
  default     = []
}

variable "memory" {
  description = "In MiB."
  type        = number
  default     = 256
}

job "tocsin" {
  type        = "system"
  datacenters = var.datacenters

  # Before Nomad 1.6, which brought node pools, delete the next line.
  node_pool = var.node_pool

  constraint {
    attribute = "${attr.kernel.name}"
    value     = "linux"
  }

  group "watch" {
    network {
      port "http" {
        static = var.port
      }
    }

    # Nothing reschedules a system job, so it must never stop trying.
    restart {
      mode     = "delay"
      attempts = 5
      interval = "2m"
      delay    = "10s"
    }

    service {
      name     = "tocsin"
      provider = var.service_provider
      port     = "http"
      tags     = ["metrics"]

      # Nomad 1.3 refuses checks on services of its own.
      dynamic "check" {
        for_each = var.service_provider == "consul" ? ["/-/healthy"] : []
        content {
          type     = "http"
          path     = check.value
          interval = "10s"
          timeout  = "5s"
        }
      }
    }

    task "watch" {
      # The other drivers hide the node's journal and log files.
      driver = "raw_exec"
      user   = var.user

      config {
        command = var.binary
        args = concat(
          ["watch", "--state-dir", var.state_dir, "--listen", "$${NOMAD_ADDR_http}"],
          [for url in var.alertmanagers : "--alertmanager=${url}"],
          var.args,
        )
      }

      # Time to flush the sinks and save the state.
      kill_timeout = "15s"

      resources {
        cpu    = 100
        memory = var.memory
      }
    }
  }
}
