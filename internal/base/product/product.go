// Package product is the one table of the products whose logs Tocsin reads.
package product

// Names are the products as events, rules and flags name them.
var Names = []string{"consul", "nomad", "vault", "salt"}
