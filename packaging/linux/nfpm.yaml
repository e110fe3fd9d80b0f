# scripts/package.sh runs nfpm in the unpacked Linux tarball, and sets the variables.
name: tocsin
arch: amd64
version: ${VERSION}
version_schema: none
release: "1"
section: admin
priority: optional
maintainer: Tocsin maintainers <maintainers@users.noreply.tocsin.example>
homepage: https://github.com/tocsin/tocsin
license: Apache-2.0
description: |-
  Diagnoses Consul, Nomad, Vault and Salt from their logs
  Tocsin scans or follows logs, says what is wrong, why, and how to fix it, and
  sends alerts to Alertmanager, webhooks or Slack.

# libsystemd is opened at run time, so no tool would find that dependency.
overrides:
  deb:
    depends: ["libc6 (>= ${GLIBC})", libsystemd0, systemd | systemd-standalone-sysusers]
  rpm:
    depends: ["glibc >= ${GLIBC}", libsystemd.so.0()(64bit), /usr/bin/systemd-sysusers]

scripts:
  postinstall: ../linux/postinstall.sh
  preremove: ../linux/preremove.sh
  postremove: ../linux/postremove.sh

rpm:
  buildhost: localhost

contents:
  - {src: tocsin, dst: /usr/bin/tocsin}
  - {dst: /etc/tocsin, type: dir}
  - {src: tocsin.yaml, dst: /etc/tocsin/tocsin.yaml, type: config|noreplace}
  - {src: systemd/tocsin.service, dst: /usr/lib/systemd/system/tocsin.service}
  - {src: systemd/sysusers.conf, dst: /usr/lib/sysusers.d/tocsin.conf}
  - {src: man/*.1.gz, dst: /usr/share/man/man1/}
  - {src: completions/tocsin.bash, dst: /usr/share/bash-completion/completions/tocsin}
  - {src: completions/tocsin.fish, dst: /usr/share/fish/vendor_completions.d/tocsin.fish}
  - {src: completions/tocsin.zsh, dst: /usr/share/zsh/vendor-completions/_tocsin, packager: deb}
  - {src: completions/tocsin.zsh, dst: /usr/share/zsh/site-functions/_tocsin, packager: rpm}
  - {src: LICENSE, dst: /usr/share/doc/tocsin/copyright, packager: deb}
  - {dst: /usr/share/licenses/tocsin, type: dir, packager: rpm}
  - {src: LICENSE, dst: /usr/share/licenses/tocsin/LICENSE, type: license, packager: rpm}
  - {dst: /usr/share/doc/tocsin, type: dir}
  - {src: README.md, dst: /usr/share/doc/tocsin/README.md}
  - {src: docs, dst: /usr/share/doc/tocsin/docs, type: tree}
  - {dst: /usr/share/tocsin, type: dir}
  - {src: hub.yaml, dst: /usr/share/tocsin/hub.yaml}
  - {src: monitoring, dst: /usr/share/tocsin/monitoring, type: tree}
  - {src: schema, dst: /usr/share/tocsin/schema, type: tree}
