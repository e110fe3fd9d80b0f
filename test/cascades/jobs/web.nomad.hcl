# A service on each worker, which needs Consul for its registration and both Consul and Vault for its templates.
job "web" {
  datacenters = ["dc1"]

  group "web" {
    count = 2

    spread {
      attribute = "${node.unique.name}"
      weight    = 100
    }

    network {
      port "http" {}
    }

    service {
      name = "web"
      port = "http"

      check {
        type     = "http"
        path     = "/"
        interval = "10s"
        timeout  = "5s"
      }
    }

    task "server" {
      driver = "raw_exec"

      config {
        command = "python3"
        args    = ["-m", "http.server", "--bind", "127.0.0.1", "${NOMAD_PORT_http}"]
      }

      vault {
        policies = ["web"]
      }

      template {
        data        = "{{ key \"web/greeting\" }} {{ range service \"web\" }}{{ .Port }} {{ end }}"
        destination = "local/peers"
        change_mode = "noop"
      }

      template {
        data        = "{{ with secret \"secret/web\" }}{{ .Data.password }}{{ end }}"
        destination = "secrets/password"
      }
    }
  }
}
