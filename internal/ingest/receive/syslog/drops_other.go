//go:build !linux

package syslog

import "net"

// kernelDrops returns zero, since only Linux counts the drops of one socket.
func kernelDrops(*net.UDPConn) uint32 { return 0 }
