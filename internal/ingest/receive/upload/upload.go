// Package upload receives what systemd-journal-upload sends.
package upload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/internal/ingest/receive"
	"github.com/tocsin/tocsin/parser"
)

const (
	contentType = "application/vnd.fdo.journal"
	// stallTimeout bounds each read, and not the request: the first one holds the sender's whole journal.
	stallTimeout = time.Minute
	// remember is how long after a journal's last upload a repeat of it is recognised.
	remember = 7 * 24 * time.Hour
	// maxJournals bounds what one request remembers. A machine has one journal for each boot at most.
	maxJournals = 10_000
)

// Handler answers POST /upload.
type Handler struct {
	Inbox *receive.Inbox
	gate  *receive.Gate
	units func() []string
}

// NewHandler returns a handler that takes the entries of the products, and those of some further units.
func NewHandler(gate *receive.Gate, units func() []string) *Handler {
	return &Handler{Inbox: gate.NewInbox("journal-upload", remember), gate: gate, units: units}
}

// ServeHTTP reads no faster than the inbox empties. A refusal would make the sender exit.
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	refuse := func(status int, reason receive.Reason, cause string) {
		h.gate.Refused(h.Inbox.Name(), reason, r.RemoteAddr, cause)
		http.Error(w, cause, status)
	}
	if encoding := r.Header.Get("Content-Encoding"); r.Header.Get("Content-Type") != contentType ||
		encoding != "" && encoding != "identity" {
		refuse(http.StatusUnsupportedMediaType, receive.Malformed, "the body must be "+contentType+", uncompressed")
		return
	}
	u := &upload{Handler: h, ctx: r.Context(), sender: receive.SenderAt(r.RemoteAddr), isNew: map[string]bool{}}
	switch err := u.read(r.Body, http.NewResponseController(w)); {
	case errors.Is(err, errTooManyHosts):
		refuse(http.StatusTooManyRequests, receive.TooManyHosts, err.Error())
	case errors.Is(err, receive.ErrNotSaved):
		refuse(http.StatusServiceUnavailable, receive.NotSaved, err.Error())
	case err != nil:
		refuse(http.StatusBadRequest, receive.Malformed, err.Error())
	default:
		w.WriteHeader(http.StatusAccepted)
		fmt.Fprintln(w, "OK.")
	}
}

var errTooManyHosts = errors.New("the hub has no room for another host; raise max_hosts")

// upload is one request.
type upload struct {
	*Handler
	ctx    context.Context
	sender string
	held   receive.Delivery
	// isNew says of each journal in the request whether no upload of it has ended before, so that this is its past.
	isNew map[string]bool
}

func (u *upload) read(body io.Reader, control *http.ResponseController) error {
	reader := receive.FlushingReader{Reader: body, Flush: func() error {
		err := u.flush()
		_ = control.SetReadDeadline(time.Now().Add(stallTimeout)) // Without it, the server's own deadline stays.
		return err
	}}
	damaged := 0
	summary, err := journal.ReadUpload(reader, u.units(), u.add, func() { damaged++ })
	u.Inbox.Truncated(summary.Truncated)
	if err := errors.Join(err, u.flush()); err != nil {
		return err
	}
	if damaged > 0 {
		u.Inbox.Dropped(receive.Overload, damaged)
	}
	if len(u.isNew) == 0 {
		return nil // Most uploads hold nothing of the products, and so nothing to save.
	}
	for sequence := range u.isNew {
		if err := u.Inbox.Put(u.ctx, receive.Delivery{Series: ended(sequence)}); err != nil {
			return err
		}
	}
	return u.Inbox.Sync(u.ctx)
}

// ended names a series that an inbox knows once an upload of the journal has been read to its end.
func ended(sequence string) string { return sequence + " ended" }

func (u *upload) add(line parser.Line, place journal.Place) error {
	line.Sender = u.sender
	host := cmp.Or(line.Host, line.Sender)
	if !u.gate.Admit(host, time.Now()) {
		return errTooManyHosts
	}
	if place.Sequence != u.held.Series {
		if err := u.flush(); err != nil {
			return err
		}
	}
	if _, seen := u.isNew[place.Sequence]; !seen {
		if len(u.isNew) == maxJournals {
			clear(u.isNew)
		}
		u.isNew[place.Sequence] = !u.Inbox.Knows(ended(place.Sequence))
	}
	if u.isNew[place.Sequence] && !slices.Contains(u.held.HistoryOf, host) {
		u.held.HistoryOf = append(u.held.HistoryOf, host)
	}
	u.held.Series = place.Sequence
	u.held.Lines = append(u.held.Lines, line)
	u.held.Numbers = append(u.held.Numbers, place.Number)
	return nil
}

func (u *upload) flush() error {
	held := u.held
	u.held = receive.Delivery{}
	if len(held.Lines) == 0 {
		return nil
	}
	return u.Inbox.Put(u.ctx, held)
}
