//go:build e2e

package cascades

import (
	"slices"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

func TestHealthyHalfHour(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{standbyVault: true})
		r.begin()
		r.stayCalm(30 * time.Minute)
		s.expectUnharmed()
		r.describe("Nothing was done for half an hour, beyond light traffic and a batch job each minute.")
	})
}

// restTime is how long an operator watches one machine before going on to the next.
const restTime = 20 * time.Second

func TestHealthyRollingUpgrade(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{standbyVault: true, threeNomads: true})
		r.begin()
		for _, m := range slices.Backward(s.vaults) {
			m.upgrade(vault)
			s.unseal(m)
			time.Sleep(restTime)
			r.expect(m, vault, `Vault v1\.21\.4`)
		}
		for _, m := range slices.Backward(s.nomadLeaderFirst()) {
			m.upgrade(nomad)
			time.Sleep(restTime)
			r.expect(m, nomad, `Version: 1\.4\.9`)
		}
		for _, m := range s.workers {
			s.whileDrained(m, func() { m.upgrade(nomad) })
			r.expect(m, nomad, `Version: 1\.4\.9`)
		}
		r.stayCalm(time.Minute)
		s.expectUnharmed()
		r.describe("Planned work only: Vault was upgraded to 1.21.4, standby first, then Nomad to 1.4.9, " +
			"with the leader last of the servers and each worker drained first.")
	})
}

func TestHealthyConsulRestart(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{standbyVault: true})
		servers := s.consulLeaderFirst()
		restart := func(m *machine) {
			s.consulAPI(m).Put("/v1/agent/leave", "")
			<-m.programs[consul].exited
			m.start(consul)
		}
		r.begin()
		for _, m := range slices.Backward(servers) {
			restart(m)
			time.Sleep(restTime)
			s.consulAPI(m).Await("/v1/operator/autopilot/health")
			r.expect(m, consul, "Consul agent running")
		}
		for _, m := range s.workers {
			s.whileDrained(m, func() { restart(m) })
			r.expect(m, consul, "Consul agent running")
		}
		r.stayCalm(time.Minute)
		s.expectUnharmed()
		r.describe("Planned work only: each Consul server left gracefully and was restarted, leader last, " +
			"then each worker was drained and its Consul agent restarted.")
	})
}

// expectUnharmed keeps a run in which a task failed from being labelled healthy.
func (s *stack) expectUnharmed() {
	s.awaitWeb()
	allocations := s.nomadAPI(s.nomads[0]).Get("/v1/allocations")
	if failed := gjson.GetBytes(allocations, `#(ClientStatus=="failed").Name`); failed.Exists() {
		s.t.Errorf("record this again; the allocation %s failed", failed)
	}
}

// whileDrained moves a worker's tasks away, does some work on it, and lets it take tasks again.
func (s *stack) whileDrained(m *machine, work func()) {
	drain := func(flag string) {
		run(s.t, testenv.Product(s.t, nomad), "node", "drain", "-address", s.nomadAPI(m).URL, "-self", "-yes", flag)
	}
	drain("-enable")
	work()
	time.Sleep(restTime)
	drain("-disable")
}
