# Each run needs a placement, a new Vault token and a secret, so a fault in any of them shows within a minute.
job "report" {
  datacenters = ["dc1"]
  type        = "batch"

  periodic {
    cron             = "* * * * *"
    prohibit_overlap = true
  }

  group "report" {
    task "report" {
      driver = "raw_exec"

      config {
        command = "/bin/sleep"
        args    = ["2"]
      }

      vault {
        policies = ["web"]
      }

      template {
        data        = "{{ with secret \"secret/web\" }}{{ .Data.password }}{{ end }}"
        destination = "secrets/password"
      }
    }
  }
}
