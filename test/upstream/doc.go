// Package upstream checks what the built-in rules say about Consul, Nomad and Vault against those programs.
package upstream
