// Package hub opens the receivers that make a watch a hub, and serves them.
package hub

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"github.com/tocsin/tocsin/internal/app/watch"
	"github.com/tocsin/tocsin/internal/ingest/receive"
	"github.com/tocsin/tocsin/internal/ingest/receive/syslog"
	"github.com/tocsin/tocsin/internal/ingest/source"
)

// These are the ways in which syslog may come.
const (
	TCP = "tcp"
	TLS = "tls"
	UDP = "udp"
)

// Options say what a hub listens for.
type Options struct {
	Syslog []Syslog
	// HTTP is the address for OTLP and systemd-journal-upload. It may be empty.
	HTTP string
	// WebConfig is the path of an exporter-toolkit file, and TLS is what that file says of TLS. Both may be unset.
	WebConfig string
	TLS       *tls.Config
	Limits    receive.Limits
}

// Syslog is an address at which syslog is received.
type Syslog struct{ Transport, Address string }

// receiver is a source that remembers something of its senders across a restart.
type receiver interface {
	source.Source
	Name() string
	Restore(position []byte)
}

// Hub is a set of bound receivers, which may be empty.
type Hub struct {
	log       *slog.Logger
	gate      *receive.Gate
	receivers []receiver
	sockets   []io.Closer
	servers   []func(context.Context) error
	// options returns those that the watch has now.
	options func() *watch.Options
}

// Listen binds every address, or none. The hub must be closed.
func Listen(ctx context.Context, options Options, registry prometheus.Registerer, log *slog.Logger) (*Hub, error) {
	h := &Hub{log: log}
	if len(options.Syslog) == 0 && options.HTTP == "" {
		return h, nil
	}
	h.gate = receive.NewGate(options.Limits, registry, log)
	var failure error
	inboxes := map[string]*receive.Inbox{}
	for _, at := range options.Syslog {
		if inboxes[at.Transport] == nil {
			inboxes[at.Transport] = h.gate.NewInbox("syslog-"+at.Transport, 0)
			h.receivers = append(h.receivers, inboxes[at.Transport])
		}
		if err := h.listenForSyslog(ctx, at, options.TLS, inboxes[at.Transport]); err != nil {
			failure = errors.Join(failure, fmt.Errorf("receive syslog: %w", err))
		}
	}
	if options.HTTP != "" {
		if err := h.listenForHTTP(ctx, options, registry); err != nil {
			failure = errors.Join(failure, fmt.Errorf("receive HTTP: %w", err))
		}
	}
	if failure != nil {
		h.Close()
		return nil, failure
	}
	return h, nil
}

func (h *Hub) listenForSyslog(ctx context.Context, at Syslog, config *tls.Config, inbox *receive.Inbox) error {
	if at.Transport == UDP {
		conn, err := new(net.ListenConfig).ListenPacket(ctx, "udp", at.Address)
		if err != nil {
			return err
		}
		h.add(inbox.Name(), conn, conn.LocalAddr(), func(ctx context.Context) error {
			syslog.ServeDatagrams(ctx, conn.(*net.UDPConn), inbox)
			return nil
		})
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", at.Address)
	if err != nil {
		return err
	}
	if at.Transport != TLS {
		config = nil
	}
	h.add(inbox.Name(), listener, listener.Addr(), func(ctx context.Context) error {
		syslog.ServeStream(ctx, listener, config, h.gate, inbox)
		return nil
	})
	return nil
}

func (h *Hub) add(protocol string, socket io.Closer, address net.Addr, serve func(context.Context) error) {
	h.sockets = append(h.sockets, socket)
	h.servers = append(h.servers, serve)
	h.log.Info("receiving", "protocol", protocol, "address", address.String())
}

// Sources returns the receivers, each at its saved position. It is for [watch.Environment].
func (h *Hub) Sources(positions map[string][]byte) (sources []watch.NamedSource) {
	for _, r := range h.receivers {
		r.Restore(positions[r.Name()])
		sources = append(sources, watch.NamedSource{Name: r.Name(), Source: r})
	}
	return sources
}

// Serve takes what is sent for a watch until ctx ends.
func (h *Hub) Serve(ctx context.Context, w *watch.Watch) error {
	h.options = w.Options
	group, ctx := errgroup.WithContext(ctx)
	for _, serve := range h.servers {
		group.Go(func() error { return serve(ctx) })
	}
	return group.Wait()
}

// Close gives up the addresses.
func (h *Hub) Close() {
	for _, socket := range h.sockets {
		socket.Close()
	}
}
