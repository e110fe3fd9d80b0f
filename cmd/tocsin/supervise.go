package main

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"github.com/tocsin/tocsin/internal/app/watch"
)

// supervise reloads a watch on SIGHUP and keeps systemd informed, until ctx ends.
func supervise(
	ctx context.Context, w *watch.Watch, hangups <-chan os.Signal, log *slog.Logger, load func() (watch.Options, error),
) {
	notify := func(state string) {
		if _, err := daemon.SdNotify(false, state); err != nil {
			log.Warn("cannot notify systemd", "cause", err)
		}
	}
	// Reading weeks of history can outlast any start timeout, so each heartbeat extends it until the watch is ready.
	const (
		startBeat      = 10 * time.Second
		startExtension = "EXTEND_TIMEOUT_USEC=60000000"
	)
	beat := startBeat
	watchdog, _ := daemon.SdWatchdogEnabled(false) // It is zero unless systemd asks for a watchdog.
	if watchdog > 0 {
		beat = min(beat, watchdog/3)
	}
	beats := time.NewTicker(beat)
	defer beats.Stop()
	positioned := w.Positioned()
	reloaded := make(chan error, 1)
	for signals := hangups; ; {
		select {
		case <-ctx.Done():
			notify(daemon.SdNotifyStopping)
			return
		case <-positioned:
			positioned = nil
			notify(daemon.SdNotifyReady)
			log.Info("ready: every log has been read to its end")
		case <-beats.C:
			if healthy := w.Healthy() == nil; healthy && positioned != nil {
				notify(startExtension)
			} else if healthy && watchdog > 0 {
				notify(daemon.SdNotifyWatchdog)
			}
		case <-signals:
			signals = nil // One reload runs at a time. A further signal waits in the channel.
			go func() { reloaded <- w.Reload(ctx, load) }()
		case err := <-reloaded:
			signals = hangups
			if err != nil {
				log.Error("the reload failed, and the old configuration stays", "cause", err)
			} else {
				log.Info("reloaded the configuration and the rules")
			}
		}
	}
}
