// Package e2e tests the packaged Tocsin with real Consul, Nomad, Vault, journald and Alertmanager.
// Its tests have the build tag e2e and need root. `make e2e` prepares and runs them.
package e2e
