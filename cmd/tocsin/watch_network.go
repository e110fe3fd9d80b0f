package main

import (
	"context"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/cobra"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/internal/app/hub"
)

// networkFlags make a watch a hub, or a node that sends to one.
type networkFlags struct {
	syslog, hubs         []string
	http, webConfig      string
	allowUnauthenticated bool
}

func (f *networkFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.syslog, "receive-syslog", nil,
		"receive syslog at `URL`: tcp://ADDR, udp://ADDR or tls://ADDR (repeatable)")
	flags.StringVar(&f.http, "receive-http", "", "receive nodes, OTLP logs and systemd-journal-upload on `ADDR`")
	flags.BoolVar(&f.allowUnauthenticated, "allow-unauthenticated", false,
		"let a receiver with no authentication listen beyond loopback")
	flags.StringArrayVar(&f.hubs, "forward", nil,
		"send what matters to the hub at `URL`, and notify only if no hub answers (repeatable)")
	flags.StringVar(&f.webConfig, "web-config", "",
		"take TLS and authentication for --listen and the receivers from an exporter-toolkit `FILE`")
}

func (f *networkFlags) addTo(cfg *config.Config) {
	for _, url := range f.syslog {
		cfg.Receive.Syslog = append(cfg.Receive.Syslog, config.Text{Value: url, Flag: "--receive-syslog"})
	}
	if f.http != "" {
		cfg.Receive.HTTP = config.Text{Value: f.http, Flag: "--receive-http"}
	}
	cfg.Receive.AllowUnauthenticated = f.allowUnauthenticated || cfg.Receive.AllowUnauthenticated
	for _, url := range f.hubs {
		cfg.Forward = append(cfg.Forward, config.Forward{URL: config.Text{Value: url, Flag: "--forward"}})
	}
	if f.webConfig != "" {
		cfg.WebConfig = config.Text{Value: f.webConfig, Flag: "--web-config"}
	}
}

func openReceivers(
	ctx context.Context, network config.Network, registry prometheus.Registerer, log *slog.Logger,
) (*hub.Hub, error) {
	for _, address := range network.Confined {
		log.Warn("a receiver has no authentication, so it listens only on loopback; "+
			"see --web-config and --allow-unauthenticated", "receiver", address)
	}
	return hub.Listen(ctx, network.Receive, registry, log)
}

// collectSooner is for a hub. Most of its memory is its connections' and lasts, so Go's default of letting the
// heap double would waste half of it.
func collectSooner() {
	const percent = 40
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
