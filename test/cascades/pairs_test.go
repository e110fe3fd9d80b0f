//go:build e2e

package cascades

import "testing"

func TestPairSealAndFrozenWorker(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		r.begin()
		s.vaultAPI(s.vaults[0]).Put("/v1/sys/seal", "")
		s.workers[0].freeze()
		r.spread()
		r.expect(s.workers[1], nomad, "Vault is sealed")
		r.expect(s.consuls[0], consul, memberFailed(s.workers[0]))
		r.expect(s.nomads[0], nomad, "node TTL expired")
		r.blame(s.vaults[0])
		r.blame(s.workers[0])
		r.describe("At one time, Vault on %s was sealed and worker %s was frozen with SIGSTOP.", s.vaults[0], s.workers[0])
	})
}

func TestPairDeadConsulAndCrashingTask(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		servers := s.consulLeaderFirst()
		worker := s.workers[0]
		r.begin()
		servers[1].kill(consul)
		s.runJob("billing", "worker="+worker.name)
		r.spread()
		r.expect(servers[0], consul, memberFailed(servers[1]))
		r.expect(worker, nomad, "not restarting task.*task=billing")
		r.blame(servers[1])
		r.blame()
		r.describe("At one time, Consul server %s, a follower, was killed and the task billing began to crash on worker %s.",
			servers[1], worker)
	})
}

func TestPairFailingTasks(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		worker := s.workers[0]
		r.begin()
		s.runJob("billing", "worker="+worker.name)
		s.runJob("mailer", "worker="+worker.name)
		r.spread()
		r.expect(worker, nomad, "not restarting task.*task=billing")
		r.expect(worker, nomad, "running driver failed.*task=mailer")
		r.blame()
		r.blame()
		r.describe("At one time on worker %s, the task billing began to crash and the task mailer lacked its binary.", worker)
	})
}

func TestTwoStacks(t *testing.T) {
	record(t, func(r *recording) {
		first := r.startStack(options{})
		second := r.startStack(options{})
		servers := first.consulLeaderFirst()
		others := second.consulLeaderFirst()
		r.begin()
		servers[0].kill(consul)
		servers[1].kill(consul)
		others[0].kill(consul)
		r.spread()
		r.expect(servers[2], consul, "No cluster leader")
		r.expect(others[1], consul, memberFailed(others[0]))
		r.expect(others[1], consul, "New leader elected")
		r.blame(servers[0], servers[1])
		r.blame(others[0])
		r.describe("Two separate stacks, both called dc1. At one time, one lost quorum when Consul servers %s (the leader) "+
			"and %s were killed, and the other lost only its Consul leader %s.", servers[0], servers[1], others[0])
	})
}
