package cluster

import (
	"iter"
	"slices"

	"github.com/tocsin/tocsin/internal/base/product"
)

// root returns the node that stands for a node's cluster.
func (m *Map) root(node *Node) *Node {
	// The smaller tree always goes under the larger, so none is this deep unless the saved state was damaged.
	const maxDepth = 64
	for range maxDepth {
		parent := m.nodes[node.Parent]
		if parent == nil {
			break
		}
		node = parent
	}
	return node
}

func (m *Map) join(a, b *Node) {
	small := m.root(a)
	large := m.root(b)
	if small == large {
		return
	}
	if small.Members > large.Members {
		small, large = large, small
	}
	small.Parent = large.key()
	large.Members += small.Members
	m.changed(small.key())
	m.changed(large.key())
}

// nodesOf yields what is known of a product on a machine: what it said itself, and what others said of it.
func (m *Map) nodesOf(p Process) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if own := m.own(p); own != nil && !yield(own) {
			return
		}
		for _, named := range m.byAlias[p.Host] {
			for _, n := range slices.Concat([]*Node{named}, m.byAlias[named.IP]) {
				sameMachine := n == named || !n.Moved && !named.Moved && n.Host == "" && n.Name == ""
				if sameMachine && n.Product == p.Product && !yield(n) {
					return
				}
			}
		}
	}
}

// clusterOf returns the root of a process's cluster, or nil if that is not known. A process that knows
// no member but itself may be trying to join any cluster.
func (m *Map) clusterOf(p Process) *Node {
	for node := range m.nodesOf(p) {
		if root := m.root(node); root.Members >= 2 {
			return root
		}
	}
	return nil
}

// Apart reports whether two machines are known to be in different clusters of a product. If that
// product's logs do not tell, the other products on the two machines may.
func (m *Map) Apart(productName, a, b string) bool {
	if a == b {
		return false
	}
	for _, name := range slices.Concat([]string{productName}, product.Names) {
		first := m.clusterOf(Process{Host: a, Product: name})
		second := m.clusterOf(Process{Host: b, Product: name})
		if first != nil && second != nil {
			return first != second
		}
	}
	return false
}

// InCluster reports whether a machine is known to be in a cluster of any product.
func (m *Map) InCluster(machine string) bool {
	return slices.ContainsFunc(product.Names, func(name string) bool {
		return m.clusterOf(Process{Host: machine, Product: name}) != nil
	})
}

// IsServer reports whether a process is known to be one of its product's servers.
func (m *Map) IsServer(p Process) bool {
	for node := range m.nodesOf(p) {
		if node.Role != "" {
			return node.Role == Server
		}
	}
	return false
}

// OnlyServer returns the one server of a product that a host could be using. It returns "" if the logs
// show none, or more than one.
func (m *Map) OnlyServer(productName, host string) string {
	only := ""
	for _, server := range m.servers[productName] {
		if server.Role != Server || m.Apart(productName, server.Host, host) {
			continue
		}
		if only != "" || m.hasFellowServer(server) {
			return ""
		}
		only = server.Host
	}
	return only
}

// hasFellowServer reports whether a server has spoken of another, whose own log may be absent.
func (m *Map) hasFellowServer(server *Node) bool {
	root := m.root(server)
	if root.Members < 2 {
		return false
	}
	for _, n := range m.nodes {
		if n.Role == Server && n.IP != "" && n.IP != server.IP && server.IP != "" && m.root(n) == root {
			return true
		}
	}
	return false
}
