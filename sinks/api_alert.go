package sinks

import (
	"time"

	"github.com/prometheus/common/model"

	"github.com/tocsin/tocsin/rules"
)

// apiAlert is an alert as Alertmanager's API takes it. The webhook payload adds two fields to it.
type apiAlert struct {
	Labels       model.LabelSet    `json:"labels"`
	Annotations  map[string]string `json:"annotations"`
	StartsAt     time.Time         `json:"startsAt"`
	EndsAt       time.Time         `json:"endsAt"`
	GeneratorURL string            `json:"generatorURL"`
}

// apiAlert converts an alert, whose end is zero while it fires. A log's times may be missing or
// wrong, so they are made to satisfy start <= end <= latest.
func (e *endpoint) apiAlert(alert *rules.Alert, latest time.Time) apiAlert {
	converted := apiAlert{Labels: e.labels(alert), Annotations: annotations(alert), GeneratorURL: e.linkTo(alert)}
	if converted.GeneratorURL == "" {
		converted.GeneratorURL = firstLink(alert)
	}
	if alert.Status == rules.Resolved {
		converted.EndsAt = noLaterThan(alert.EndsAt, latest)
		latest = converted.EndsAt
	}
	converted.StartsAt = noLaterThan(alert.StartsAt, latest)
	return converted
}

// linkTo returns where a reader can learn more of an alert, or "" if no such address was given.
func (e *endpoint) linkTo(alert *rules.Alert) string {
	switch {
	case !e.linkToPage:
		return e.generatorURL
	case alert.Kind == rules.IncidentKind:
		return e.generatorURL + "#incident-" + alert.Incident
	case len(alert.Evidence) == 0: // It is about delivery itself, or only a remnant, and may not be on the page.
		return e.generatorURL
	}
	return e.generatorURL + "#alert-" + alert.ID
}

func noLaterThan(t, latest time.Time) time.Time {
	if t.Unix() <= 0 || t.After(latest) {
		return latest.UTC()
	}
	return t.UTC()
}
