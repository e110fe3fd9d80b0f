package receive

import (
	"fmt"
	"net"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
)

// Limit returns a listener that closes at once each connection past the limit. Leaving it in the kernel's
// queue would look to a syslog sender as if its messages were being taken.
func (g *Gate) Limit(l net.Listener, source string) net.Listener {
	return &listener{
		Listener: l,
		gate:     g,
		source:   source,
		room:     semaphore.NewWeighted(int64(g.limits.Connections)),
		open:     g.connections.WithLabelValues(source),
	}
}

type listener struct {
	net.Listener
	gate   *Gate
	source string
	room   *semaphore.Weighted
	open   prometheus.Gauge
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.room.TryAcquire(1) {
			l.open.Inc()
			return &connection{Conn: conn, listener: l}, nil
		}
		l.gate.Refused(l.source, TooManyConnections, conn.RemoteAddr().String(),
			fmt.Sprintf("%d connections are open, which is max_connections", l.gate.limits.Connections))
		conn.Close()
	}
}

type connection struct {
	net.Conn
	listener *listener
	closed   sync.Once
}

func (c *connection) Close() error {
	c.closed.Do(func() {
		c.listener.room.Release(1)
		c.listener.open.Dec()
	})
	return c.Conn.Close()
}
