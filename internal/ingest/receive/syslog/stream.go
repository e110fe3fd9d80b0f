// Package syslog receives syslog over TCP, TLS and UDP. It only finds where each message ends: the parser reads
// the headers of RFC 3164 and RFC 5424, as it does in a file.
package syslog

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/receive"
)

const (
	handshakeTimeout = 10 * time.Second
	acceptPause      = 100 * time.Millisecond
)

// ServeStream takes connections until ctx ends, and closes the listener. With a TLS configuration it speaks
// RFC 5425. While the inbox is full it stops reading, and TCP makes the senders wait.
func ServeStream(ctx context.Context, l net.Listener, config *tls.Config, gate *receive.Gate, inbox *receive.Inbox) {
	l = gate.Limit(l, inbox.Name())
	context.AfterFunc(ctx, func() { l.Close() })
	var connections sync.WaitGroup
	defer connections.Wait()
	for {
		conn, err := l.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			// This is most often a lack of descriptors, which passes.
			gate.Refused(inbox.Name(), receive.TooManyConnections, "", err.Error())
			time.Sleep(acceptPause)
			continue
		case config != nil:
			conn = tls.Server(conn, config)
		}
		connections.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			if err := shakeHands(ctx, conn); err != nil {
				gate.Refused(inbox.Name(), receive.Handshake, conn.RemoteAddr().String(), err.Error())
				return
			}
			read(ctx, conn, inbox)
		})
	}
}

func shakeHands(ctx context.Context, conn net.Conn) error {
	secured, ok := conn.(*tls.Conn)
	if !ok {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	return secured.HandshakeContext(ctx)
}

// read has no deadline. A quiet sender is normal, and would lose its next message to a closed connection.
func read(ctx context.Context, conn net.Conn, inbox *receive.Inbox) {
	sender := receive.SenderAt(conn.RemoteAddr().String())
	var lines strings.Builder
	flush := func() error {
		// The copy leaves behind the builder's spare room, which an inbox does not count.
		held := strings.Clone(lines.String())
		lines.Reset()
		if held == "" {
			return nil
		}
		return inbox.Put(ctx, receive.Delivery{Text: held, Sender: sender})
	}
	scanner := newScanner(receive.FlushingReader{Reader: conn, Flush: flush}, func() { inbox.Truncated(1) })
	for scanner.Scan() {
		writeLine(&lines, scanner.Bytes())
	}
	if flush() == nil && errors.Is(scanner.Err(), errCutShort) {
		inbox.Dropped(receive.Malformed, 1)
	}
}

// writeLine makes one line of a message. It writes a newline inside it as rsyslog does, which the parser undoes.
func writeLine(lines *strings.Builder, message []byte) {
	message = bytes.TrimRight(message, "\r\n\x00")
	if len(message) == 0 {
		return
	}
	if bytes.IndexByte(message, '\n') >= 0 {
		message = bytes.ReplaceAll(message, []byte("\n"), []byte("#012"))
	}
	lines.Grow(len(message) + 1)
	lines.Write(message)
	lines.WriteByte('\n')
}
