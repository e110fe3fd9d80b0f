version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - lll
    - makezero
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # Imports go only down the layers. Each rule lists the packages of ours that one layer may import.
    # internal/app and cmd wire the layers together, and may import any of them.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ["${config-path}/internal/base/**", "!$test"]
          deny: &ours
            - pkg: github.com/tocsin/tocsin/
              desc: imports go only down the layers that .golangci.yml lists
          allow:
            - github.com/tocsin/tocsin/internal/base/
        parser:
          list-mode: lax
          files: ["${config-path}/parser/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
        rules:
          list-mode: lax
          files: ["${config-path}/rules/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
            - github.com/tocsin/tocsin/parser
            - github.com/tocsin/tocsin/rules/
        sinks:
          list-mode: lax
          files: ["${config-path}/sinks/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
            - github.com/tocsin/tocsin/rules
        ingest:
          list-mode: lax
          files: ["${config-path}/internal/ingest/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
            - github.com/tocsin/tocsin/parser
            - github.com/tocsin/tocsin/internal/ingest/
        pipeline:
          list-mode: lax
          files: ["${config-path}/internal/pipeline/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
            - github.com/tocsin/tocsin/parser
            - github.com/tocsin/tocsin/rules
            - github.com/tocsin/tocsin/internal/ingest/
            - github.com/tocsin/tocsin/internal/pipeline
        output:
          list-mode: lax
          files: ["${config-path}/internal/output/**", "!$test"]
          deny: *ours
          allow:
            - github.com/tocsin/tocsin/internal/base/
            - github.com/tocsin/tocsin/parser
            - github.com/tocsin/tocsin/rules
            - github.com/tocsin/tocsin/sinks
            - github.com/tocsin/tocsin/internal/output/

        # These rules give the order inside rules. None of its packages may import the package rules itself.
        rules-alert:
          list-mode: lax
          files: ["${config-path}/rules/alert/**", "!$test"]
          deny: &rules
            - pkg: github.com/tocsin/tocsin/rules
              desc: the packages of rules import each other only in the order that .golangci.yml lists
        rules-prefilter:
          list-mode: lax
          files: ["${config-path}/rules/internal/prefilter/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
        rules-match:
          list-mode: lax
          files: ["${config-path}/rules/internal/match/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/internal/chain
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
        rules-pattern:
          list-mode: lax
          files: ["${config-path}/rules/internal/pattern/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
            - github.com/tocsin/tocsin/rules/internal/match
        rules-detect:
          list-mode: lax
          files: ["${config-path}/rules/internal/detect/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
            - github.com/tocsin/tocsin/rules/internal/match
            - github.com/tocsin/tocsin/rules/internal/pattern
        rules-cluster:
          list-mode: lax
          files: ["${config-path}/rules/internal/cluster/**", "!$test"]
          deny: *rules
        rules-incident:
          list-mode: lax
          files: ["${config-path}/rules/internal/incident/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/cluster
        rules-spec:
          list-mode: lax
          files: ["${config-path}/rules/internal/spec/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/internal/shell
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
            - github.com/tocsin/tocsin/rules/internal/match
            - github.com/tocsin/tocsin/rules/internal/pattern
            - github.com/tocsin/tocsin/rules/internal/detect
            - github.com/tocsin/tocsin/rules/internal/cluster
            - github.com/tocsin/tocsin/rules/internal/incident
        rules-engine:
          list-mode: lax
          files: ["${config-path}/rules/internal/engine/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
            - github.com/tocsin/tocsin/rules/internal/match
            - github.com/tocsin/tocsin/rules/internal/pattern
            - github.com/tocsin/tocsin/rules/internal/detect
            - github.com/tocsin/tocsin/rules/internal/cluster
            - github.com/tocsin/tocsin/rules/internal/incident
            - github.com/tocsin/tocsin/rules/internal/spec
        rules-ruletest:
          list-mode: lax
          files: ["${config-path}/rules/internal/ruletest/**", "!$test"]
          deny: *rules
          allow:
            - github.com/tocsin/tocsin/rules/alert
            - github.com/tocsin/tocsin/rules/internal/prefilter
            - github.com/tocsin/tocsin/rules/internal/match
            - github.com/tocsin/tocsin/rules/internal/pattern
            - github.com/tocsin/tocsin/rules/internal/detect
            - github.com/tocsin/tocsin/rules/internal/spec
            - github.com/tocsin/tocsin/rules/internal/engine

        test-helpers:
          files: ["$all", "!$test"]
          deny:
            - pkg: github.com/tocsin/tocsin/internal/testenv
              desc: only tests may import the helpers of tests
            - pkg: github.com/tocsin/tocsin/rules/internal/story
              desc: only tests may import the helpers of tests
        yaml:
          files:
            - $all
            - "!$test"
            - "!${config-path}/internal/base/yamlcheck/*.go"
            - "!${config-path}/internal/app/config/*.go"
            - "!${config-path}/internal/app/trace/*.go"
            - "!${config-path}/rules/internal/{match,spec}/*.go"
          deny:
            - pkg: gopkg.in/yaml.v3
              desc: YAML is decoded only where rules, the configuration and the kinds of ID are read
    errcheck:
      # A failure of these has no remedy. Check Close wherever written data depends on it.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (net.Conn).Close
        - (net.Listener).Close
        - (*os.File).Close
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Tests quote log lines whole.
      - path: _test\.go
        linters: [lll]

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
