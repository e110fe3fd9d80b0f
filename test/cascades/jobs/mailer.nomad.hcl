# A task whose binary is missing.
variable "worker" {
  type = string
}

job "mailer" {
  datacenters = ["dc1"]

  constraint {
    attribute = "${node.unique.name}"
    value     = var.worker
  }

  group "mailer" {
    task "mailer" {
      driver = "raw_exec"

      config {
        command = "/opt/mailer/bin/mailer"
      }
    }
  }
}
