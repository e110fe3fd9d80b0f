//go:build e2e

package cascades

import "testing"

func TestWorkerPartitioned(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		worker := s.workers[0]
		r.begin()
		worker.partition()
		r.spread()
		r.expect(s.consuls[0], consul, memberFailed(worker))
		r.expect(s.nomads[0], nomad, "node TTL expired")
		r.expect(worker, nomad, "error heartbeating")
		r.blame(worker)
		r.describe("Worker %s was cut off from every other machine. It kept running, and saw them fail.", worker)
	})
}

func TestWorkerConsulKilled(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		worker := s.workers[0]
		r.begin()
		worker.kill(consul)
		r.spread()
		r.expect(s.consuls[0], consul, memberFailed(worker))
		r.expect(worker, nomad, worker.address+":8500.*connection refused")
		r.blame(worker)
		r.describe("The Consul agent on worker %s was killed. Its Nomad client kept running.", worker)
	})
}

func TestWorkerNomadKilled(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		worker := s.workers[0]
		r.begin()
		worker.kill(nomad)
		r.spread()
		r.expect(s.nomads[0], nomad, "node TTL expired")
		r.blame(worker)
		r.describe("The Nomad client on worker %s was killed. Its Consul agent and its task kept running.", worker)
	})
}

func TestNomadServerKilled(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		r.begin()
		s.nomads[0].kill(nomad)
		r.spread()
		r.expect(s.workers[0], nomad, "error heartbeating")
		r.blame(s.nomads[0])
		r.describe("The only Nomad server, on %s, was killed. Its Consul agent kept running.", s.nomads[0])
	})
}

func TestNomadQuorumLost(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{threeNomads: true})
		servers := s.nomadLeaderFirst()
		r.begin()
		for _, m := range servers[:2] {
			m.kill(nomad)
			m.kill(consul)
		}
		r.spread()
		r.expect(servers[2], nomad, "No cluster leader")
		r.expect(s.workers[0], nomad, "error heartbeating")
		r.blame(servers[0], servers[1])
		r.describe("Nomad servers %s (the leader) and %s were killed with their Consul agents, so Nomad lost quorum.",
			servers[0], servers[1])
	})
}
