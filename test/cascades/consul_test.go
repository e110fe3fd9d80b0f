//go:build e2e

package cascades

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

// memberFailed matches gossip's verdict on a machine.
func memberFailed(m *machine) string { return "EventMemberFailed: " + m.name + `\b` }

func TestConsulFollowerKilled(t *testing.T) {
	record(t, func(r *recording) {
		servers := r.startStack(options{}).consulLeaderFirst()
		r.begin()
		servers[1].kill(consul)
		r.spread()
		r.expect(servers[0], consul, memberFailed(servers[1]))
		r.blame(servers[1])
		r.describe("Consul server %s, a follower, was killed. The other two kept quorum.", servers[1])
	})
}

func TestConsulFollowersKilled(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{standbyVault: true})
		servers := s.consulLeaderFirst()
		r.begin()
		servers[1].kill(consul)
		servers[2].kill(consul)
		r.spread()
		r.expect(servers[0], consul, "cluster leadership lost")
		r.expect(s.vaults[0], vault, "No cluster leader")
		r.blame(servers[1], servers[2])
		r.describe("Consul servers %s and %s, both followers, were killed, so Consul lost quorum and Vault its storage.",
			servers[1], servers[2])
	})
}

func TestConsulQuorumLostAndRegained(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		servers := s.consulLeaderFirst()
		r.begin()
		servers[0].kill(consul)
		servers[1].kill(consul)
		time.Sleep(90 * time.Second)
		servers[0].start(consul)
		servers[1].start(consul)
		r.spread()
		r.expect(servers[2], consul, "(?s)No cluster leader.*New leader elected")
		s.vaultAPI(s.vaults[0]).Get("/v1/secret/web")
		r.blame(servers[0], servers[1])
		r.describe("Consul servers %s (the leader) and %s were killed, and started again 90 s later.", servers[0], servers[1])
	})
}

func TestConsulLeaderFrozen(t *testing.T) {
	record(t, func(r *recording) {
		servers := r.startStack(options{standbyVault: true}).consulLeaderFirst()
		r.begin()
		servers[0].freeze()
		r.spread()
		r.expect(servers[1], consul, memberFailed(servers[0]))
		r.expect(servers[1], consul, "New leader elected")
		r.blame(servers[0])
		r.describe("Consul's leader %s was frozen with SIGSTOP, and the other two elected a new one.", servers[0])
	})
}

func TestConsulLeaderPartitioned(t *testing.T) {
	record(t, func(r *recording) {
		servers := r.startStack(options{}).consulLeaderFirst()
		r.begin()
		servers[0].partition()
		r.spread()
		r.expect(servers[0], consul, "cluster leadership lost")
		r.expect(servers[1], consul, memberFailed(servers[0]))
		r.expect(servers[1], consul, "New leader elected")
		r.blame(servers[0])
		r.describe("Consul's leader %s was cut off from every other machine. It kept running, and saw them fail.", servers[0])
	})
}

func TestConsulDiskFull(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{})
		leader := s.consulLeaderFirst()[0]
		r.begin()
		leader.fillDisk()
		// Raft's file has free pages, which light traffic would take long to use up.
		_, _ = s.consulAPI(s.workers[0]).Try(http.MethodPut, "/v1/kv/large", strings.Repeat("x", 400_000))
		r.spread()
		r.expect(leader, consul, "no space left on device")
		r.blame(leader)
		r.describe("The disk of Consul's leader %s was filled.", leader)
	})
}

func TestConsulCertificateExpired(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{consulTLS: true})
		server := s.consuls[0]
		r.beginAt(s.expiry)
		// Connections that are open outlive the certificate.
		time.Sleep(5 * time.Second)
		server.stop(consul)
		server.start(consul)
		r.spread()
		leader := leaderFirst(s.consulAPI(s.consuls[1]), s.consuls)[0]
		r.expect(leader, consul, server.address+":8300.*certificate has expired")
		r.blame(server)
		r.describe("The RPC certificate of Consul server %s expired, and it was restarted 5 s later.", server)
	})
}

func TestConsulTokenDeleted(t *testing.T) {
	record(t, func(r *recording) {
		s := r.startStack(options{consulACLs: true})
		worker := s.workers[0]
		r.begin()
		s.consulAPI(s.consuls[0]).Call(http.MethodDelete, "/v1/acl/token/"+s.consulAccessors[worker], "")
		r.spread()
		r.expect(worker, nomad, "ACL not found")
		r.blame(worker)
		r.describe("The Consul ACL token of the Nomad client on worker %s was deleted.", worker)
	})
}
