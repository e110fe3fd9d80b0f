# A task that crashes soon after each start.
variable "worker" {
  type = string
}

job "billing" {
  datacenters = ["dc1"]

  constraint {
    attribute = "${node.unique.name}"
    value     = var.worker
  }

  group "billing" {
    task "billing" {
      driver = "raw_exec"

      config {
        command = "/bin/sh"
        args    = ["-c", "sleep 2; exit 1"]
      }
    }
  }
}
