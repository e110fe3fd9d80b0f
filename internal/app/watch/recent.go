package watch

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

const (
	// recentSpan is how long an alert or an incident is kept after its end.
	recentSpan = 7 * 24 * time.Hour
	// volumeSpan is shorter, since a week's buckets would be too wide to show an outage.
	volumeSpan = 24 * time.Hour

	recentAlertBytes    = 12 << 20
	recentIncidentBytes = 4 << 20
	// volumeDelayPerHost spaces out the saves of the volume, which is written whole and grows with the fleet.
	volumeDelayPerHost = 200 * time.Millisecond

	// These are the keys of the pieces that are on no shelf.
	extentKey = "extent"
	volumeKey = "volume"
)

// recent is what the page shows besides what is firing. It is saved with the rest of the state.
type recent struct {
	alerts, incidents shelf
	volume            summary.Volume
	products          []string
	// since is the time from which the logs have been watched.
	since time.Time
	// volumeDue is when the volume is next saved.
	volumeDue time.Time
}

// extent is the saved form of what the history covers.
type extent struct {
	Since               time.Time `json:"since"`
	Products            []string  `json:"products"`
	AlertsCrowdedOut    time.Time `json:"alerts_crowded_out,omitzero"`
	IncidentsCrowdedOut time.Time `json:"incidents_crowded_out,omitzero"`
}

func newRecent() recent {
	return recent{alerts: newShelf("alert/", recentAlertBytes), incidents: newShelf("incident/", recentIncidentBytes)}
}

// noteAlert keeps an alert if it has ended.
func (w *Watch) noteAlert(alert rules.Alert) {
	if alert.Status == rules.Resolved {
		keep(w, &w.recent.alerts, alert.ID, alert.EndsAt, alert)
	} else {
		w.recent.alerts.remove(alert.ID)
	}
}

func keep[T rules.Alert | rules.Incident](w *Watch, on *shelf, id string, ended time.Time, value T) {
	w.unsaved = true
	encoded, err := json.Marshal(value)
	if err != nil {
		w.log.Warn("cannot keep something that has ended for the page", "id", id, "cause", err)
		return
	}
	on.put(id, shelved{Ended: cmp.Or(ended, w.now()), Value: encoded})
}

func (r *recent) count(e *parser.Event, now time.Time) {
	if age := now.Sub(e.Time); age < volumeSpan && age > -time.Hour && e.Recognized() {
		r.volume.Add(e)
	}
	if e.Product != "" && !slices.Contains(r.products, e.Product) {
		r.products = append(r.products, e.Product)
	}
}

func (r *recent) forget(now time.Time) {
	r.volume.Forget(now.Add(-volumeSpan))
	r.alerts.forget(now.Add(-recentSpan))
	r.incidents.forget(now.Add(-recentSpan))
}

// pieces returns all that is to be saved, or only what has changed.
func (r *recent) pieces(whole bool, now time.Time) (pieces map[string][]byte, err error) {
	pieces = map[string][]byte{}
	pieces[extentKey], err = json.Marshal(extent{
		Since:               r.since,
		Products:            r.products,
		AlertsCrowdedOut:    r.alerts.crowdedOut,
		IncidentsCrowdedOut: r.incidents.crowdedOut,
	})
	if err == nil && (whole || !now.Before(r.volumeDue)) {
		pieces[volumeKey], err = json.Marshal(&r.volume)
		r.volumeDue = now.Add(time.Duration(len(r.volume.Hosts)) * volumeDelayPerHost)
	}
	return pieces, errors.Join(err, r.alerts.addPieces(pieces, whole), r.incidents.addPieces(pieces, whole))
}

// restore takes up the pieces of a checkpoint. One from a release that kept no history has none.
func (r *recent) restore(pieces map[string][]byte) error {
	if len(pieces) == 0 {
		return nil
	}
	var saved extent
	var volume summary.Volume
	err := errors.Join(json.Unmarshal(pieces[extentKey], &saved), json.Unmarshal(pieces[volumeKey], &volume))
	if err != nil {
		return err
	}
	r.since = saved.Since
	r.products = saved.Products
	r.alerts.crowdedOut = saved.AlertsCrowdedOut
	r.incidents.crowdedOut = saved.IncidentsCrowdedOut
	r.volume.Merge(&volume)
	return errors.Join(r.alerts.restore(pieces), r.incidents.restore(pieces))
}
