# make          build bin/tocsin
# make test     install what is missing, then lint, vet and test
# make race     run every test under the race detector
# make lint     only lint
# make api      check the Go API against the last release
# make package  write a .deb, an .rpm, tarballs and checksums to dist/
# make e2e      test those packages, and watch live Consul, Nomad and Vault
# make hub      test hubs with the OpenTelemetry Collector, and over a real stack
# make cascades record faults in a real stack into testdata/cascades; RUN=VaultSealed picks some
# make catalog  rewrite docs/catalog.md from the rules
# make golden   rewrite the expected reports in testdata/golden
# make bench    measure speed beside mtail and ripgrep
# make fuzz     run each fuzz target for FUZZTIME
#
# PKGS=./parser/... narrows lint, vet and the tests to some packages.
# VERSION=1.2.0 names the packages, in place of git. STATIC_PLATFORMS= leaves out the cross builds.

PKGS ?= ./...
FUZZTIME ?= 10m
RUN ?= .
STATIC_PLATFORMS ?= linux_arm64 darwin_arm64 darwin_amd64

# These share memory between goroutines. The race detector makes the other tests too slow to run each time.
CONCURRENT := ./internal/app/watch ./internal/app/scan ./internal/ingest/archive ./internal/ingest/receive/... \
	./internal/output/deliver ./internal/output/server ./internal/pipeline/... ./internal/base/memo ./sinks

# The commit of the last release, whose Go API must keep working.
LAST_RELEASE := bdd809b

APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := .tools/apidiff-$(APIDIFF_VERSION)/apidiff
BIOME_VERSION := 2.6.9
BIOME := .tools/biome-$(BIOME_VERSION)/node_modules/.bin/biome
GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .tools/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
COLLECTOR_BUILDER_VERSION := v0.165.0
COLLECTOR := .tools/otelcol/otelcol
NFPM_VERSION := v2.48.0
NFPM := .tools/nfpm-$(NFPM_VERSION)/nfpm

.PHONY: build test lint lint-page vet tidy-check api go-test race package e2e hub cascades catalog golden bench fuzz build-deps test-deps clean
.NOTPARALLEL:

build: build-deps
	CGO_ENABLED=1 go build -trimpath -tags sdjournal -o bin/tocsin ./cmd/tocsin

test: test-deps lint vet tidy-check api go-test
	shellcheck scripts/*.sh packaging/linux/*.sh .ci/run

lint: build-deps lint-page $(GOLANGCI_LINT)
	CGO_ENABLED=1 $(GOLANGCI_LINT) run --build-tags sdjournal,e2e $(PKGS)
	$(GOLANGCI_LINT) run $(PKGS)

lint-page: $(BIOME)
	cd internal/output/page/html && $(abspath $(BIOME)) ci --error-on-warnings

vet: build-deps
	CGO_ENABLED=1 go vet -tags sdjournal,e2e $(PKGS)
	CGO_ENABLED=1 go build -tags sdjournal -o /dev/null $(PKGS)
	go vet $(PKGS)
	go build -o /dev/null $(PKGS)
	CGO_ENABLED=0 go build -o /dev/null $(PKGS)
	CGO_ENABLED=0 go build -tags sdjournal -o /dev/null $(PKGS)
	CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go build -o /dev/null $(PKGS)
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o /dev/null $(PKGS)

tidy-check:
	go mod tidy -diff

api: $(APIDIFF)
	scripts/check-api.sh $(APIDIFF) $(LAST_RELEASE)

# The tests run programs whose changes Go's test cache cannot see, hence -count=1.
go-test: test-deps
	CGO_ENABLED=1 go test -count=1 -timeout 20m -tags sdjournal $(PKGS)
	scripts/test-journalctl-reader.sh $(PKGS)
	CGO_ENABLED=1 go test -race -count=1 -timeout 20m -tags sdjournal $(CONCURRENT)

race: test-deps
	CGO_ENABLED=1 go test -race -count=1 -timeout 90m -tags sdjournal $(PKGS)

package: build-deps $(NFPM)
	scripts/package.sh $(NFPM) $(STATIC_PLATFORMS)

e2e: package
	@scripts/install-packages.sh e2e
	scripts/install-products.sh
	go test -count=1 -timeout 30m -tags e2e ./test/e2e

hub: build test-deps $(COLLECTOR)
	@scripts/install-packages.sh cascades
	scripts/install-products.sh
	go test -count=1 -tags e2e -run Collector ./test/acceptance
	go test -count=1 -timeout 30m -tags e2e -run Hubs ./test/cascades

cascades:
	@scripts/install-packages.sh cascades
	scripts/install-products.sh
	scripts/install-products.sh upgrades nomad=1.4.9 vault=1.21.4
	go test -count=1 -timeout 90m -parallel 5 -tags e2e -run '$(RUN)' -skip Hubs ./test/cascades

catalog:
	go test ./rules -run TestCatalogIsCurrent -update

golden:
	go test ./test/acceptance -run TestReportsMatchTheGoldenFiles -update

bench: build
	@scripts/install-packages.sh bench
	scripts/bench.py bin/tocsin

fuzz:
	go test -list '^Fuzz' $(PKGS) | awk '/^Fuzz/ { names[n++] = $$1 } /^ok/ { while (n) print $$2, names[--n] }' | \
		while read -r package name; do go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) "$$package" || exit; done

build-deps:
	@scripts/install-packages.sh build

test-deps:
	@scripts/install-packages.sh test
	scripts/install-products.sh
	scripts/install-products.sh upgrades nomad=1.4.9 vault=1.21.4
	scripts/install-products.sh older nomad=1.7.7
	scripts/install-products.sh current nomad=1.11.3

$(APIDIFF):
	GOBIN=$(abspath $(@D)) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(BIOME):
	@scripts/install-packages.sh lint
	npm install --silent --no-save --ignore-scripts --prefix .tools/biome-$(BIOME_VERSION) @biomejs/biome@$(BIOME_VERSION)

$(GOLANGCI_LINT):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

$(COLLECTOR): scripts/collector.yaml
	go run go.opentelemetry.io/collector/cmd/builder@$(COLLECTOR_BUILDER_VERSION) --config $<

$(NFPM):
	GOBIN=$(abspath $(@D)) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

clean:
	rm -rf bin dist .tools
