# Runs a pair of hubs, on two Linux nodes. Each needs Tocsin installed and the raw_exec driver enabled.
#
#   nomad job run -var 'nodes=["ops-1", "ops-2"]' -var web_config=/etc/tocsin/web.yaml \
#     -var 'alertmanagers=["http://alertmanager:9093"]' hub.nomad.hcl

variable "nodes" {
  description = "The names of the nodes that run a hub. A hub stays on its node, where its senders and its state expect it."
  type        = list(string)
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
  description = "Who runs it, if not Nomad's own user. Must own state_dir."
  type        = string
  default     = ""
}

variable "alertmanagers" {
  description = "The URL of every member of the Alertmanager cluster."
  type        = list(string)
  default     = []
}

variable "web_config" {
  description = "A file on each node with TLS and authentication. Without it, args must have --allow-unauthenticated."
  type        = string
  default     = ""
}

variable "state_dir" {
  description = "A folder on the node. It lies outside the allocation, so that it outlives it."
  type        = string
  default     = "/var/lib/tocsin-hub"
}

variable "receive_port" {
  description = "The port that nodes and shippers send to, or 0 for a dynamic one."
  type        = number
  default     = 4318
}

variable "port" {
  description = "The port of the page and the metrics, or 0 for a dynamic one."
  type        = number
  default     = 9767
}

variable "service_provider" {
  description = "Where the services are registered: consul or nomad."
  type        = string
  default     = "consul"
}

variable "args" {
  description = "More flags for watch, such as --config or --receive-syslog."
  type        = list(string)
  default     = []
}

variable "memory" {
  description = "In MiB."
  type        = number
  default     = 512
}

job "tocsin-hub" {
  type        = "system"
  datacenters = var.datacenters

  node_pool = var.node_pool

  constraint {
    attribute = "${node.unique.name}"
    operator  = "set_contains_any"
    value     = join(",", var.nodes)
  }

  # One hub of the pair keeps running through an upgrade.
  update {
    max_parallel = 1
    stagger      = "30s"
  }

  group "hub" {
    network {
      port "receive" {
        static = var.receive_port
      }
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

    # Neither has a check, which would need the hub's credentials. Prometheus watches over the hubs.
    service {
      name     = "tocsin-hub"
      provider = var.service_provider
      port     = "receive"
    }

    service {
      name     = "tocsin"
      provider = var.service_provider
      port     = "http"
      tags     = ["metrics", "hub"]
    }

    task "hub" {
      driver = "raw_exec"
      user   = var.user

      config {
        command = var.binary
        args = concat(
          ["watch", "--notify=incidents", "--state-dir=${var.state_dir}", "--web-config=${var.web_config}"],
          ["--receive-http=$${NOMAD_ADDR_receive}", "--listen=$${NOMAD_ADDR_http}"],
          [for url in var.alertmanagers : "--alertmanager=${url}"],
          var.args,
        )
      }

      env {
        # Go then collects harder before the limit, and is not killed at it.
        GOMEMLIMIT = "${floor(var.memory * 0.85)}MiB"
      }

      # Time to flush the sinks and save the state.
      kill_timeout = "15s"

      resources {
        cpu    = 500
        memory = var.memory
      }
    }
  }
}
