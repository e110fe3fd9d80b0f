// Package cascades records the logs of real Consul, Vault and Nomad while a fault spreads through them.
// Each test writes one folder of testdata/cascades. The tests have the build tag e2e and need root;
// `make cascades` prepares and runs them.
package cascades
