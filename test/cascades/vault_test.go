//go:build e2e

package cascades

import (
	"fmt"
	"testing"
)

func TestVaultActiveKilled(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{standbyVault: true})
		r.begin()
		s.vaults[0].kill(vault)
		r.spread()
		r.expect(s.vaults[1], vault, "acquired lock, enabling active operation")
		r.expect(s.workers[0], nomad, s.vaults[0].address+":8200.*connection refused")
		r.blame(s.vaults[0])
		r.describe("The active Vault on %s was killed. The standby %s took over, but Nomad knows only the dead one.",
			s.vaults[0], s.vaults[1])
	})
}

func TestVaultSealed(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		r.begin()
		s.vaultAPI(s.vaults[0]).Put("/v1/sys/seal", "")
		r.spread()
		r.expect(s.workers[0], nomad, "Vault is sealed")
		r.blame(s.vaults[0])
		r.describe("The only Vault, on %s, was sealed and left so.", s.vaults[0])
	})
}

func TestVaultRestartedAndLeftSealed(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		r.begin()
		s.vaults[0].stop(vault)
		s.vaults[0].start(vault)
		r.spread()
		r.expect(s.vaults[0], vault, "Vault server started")
		r.expect(s.workers[0], nomad, "Vault is sealed")
		r.blame(s.vaults[0])
		r.describe("The only Vault, on %s, was restarted gracefully, and no one unsealed it.", s.vaults[0])
	})
}

func TestVaultCertificateExpired(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{vaultTLS: true})
		r.beginAt(s.expiry)
		r.spread()
		r.expect(s.workers[0], nomad, "certificate has expired")
		r.blame(s.vaults[0])
		r.describe("The listener's certificate of the only Vault, on %s, expired while it ran.", s.vaults[0])
	})
}

func TestVaultTokenOfNomadRevoked(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{vaultAudit: true})
		r.begin()
		s.vaultAPI(s.vaults[0]).Put("/v1/auth/token/revoke", fmt.Sprintf(`{"token": %q}`, s.nomadVaultToken))
		r.spread()
		r.expect(s.nomads[0], nomad, "permission denied")
		r.blame(s.nomads[0])
		r.mayAlsoBlame(s.vaults[0])
		r.describe("The user deploy revoked the Vault token of Nomad server %s on %s, whose audit log was on.", s.nomads[0], s.vaults[0])
	})
}

func TestVaultPolicyChanged(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{vaultAudit: true})
		r.begin()
		s.vaultAPI(s.vaults[0]).Put("/v1/sys/policies/acl/web", `{"policy": "path \"secret/website\" { capabilities = [\"read\"] }"}`)
		r.spread()
		r.expect(s.workers[0], nomad, "permission denied")
		r.expect(s.workers[1], nomad, "permission denied")
		r.blame()
		r.describe("The user deploy changed the policy web on %s, whose audit log was on, so no task could read its secret.",
			s.vaults[0])
	})
}
