package syslog

import (
	"context"
	"errors"
	"net"
	"os"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/receive"
)

const (
	// socketBuffer holds a burst. Linux gives at most net.core.rmem_max.
	socketBuffer = 8 << 20
	// dropsInterval is how often the kernel is asked what it has dropped.
	dropsInterval = time.Second
)

// ServeDatagrams takes a message from each datagram, as RFC 5426 says, until ctx ends. It then closes the socket.
// UDP cannot make a sender wait, so what there is no room for is dropped and counted.
func ServeDatagrams(ctx context.Context, conn *net.UDPConn, inbox *receive.Inbox) {
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	_ = conn.SetReadBuffer(socketBuffer) // The default size works too.
	buffer := make([]byte, MaxMessageSize)
	var counted uint32
	for {
		if drops := kernelDrops(conn); drops > counted {
			inbox.Dropped(receive.Overload, int(drops-counted))
			counted = drops
		}
		_ = conn.SetReadDeadline(time.Now().Add(dropsInterval)) // It fails only where the read will.
		var err error
		for err == nil {
			err = readDatagram(conn, buffer, inbox)
		}
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			inbox.Dropped(receive.Malformed, 1)
		}
	}
}

func readDatagram(conn *net.UDPConn, buffer []byte, inbox *receive.Inbox) error {
	size, from, err := conn.ReadFromUDPAddrPort(buffer)
	if err != nil {
		return err
	}
	var line strings.Builder
	writeLine(&line, buffer[:size])
	if inbox.TryPut(receive.Delivery{Text: line.String(), Sender: from.Addr().Unmap().String()}) != nil {
		inbox.Dropped(receive.Overload, 1)
	}
	return nil
}
