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
	converted := apiAlert{Labels: e.labels(alert), Annotations: annotations(alert), GeneratorURL: e.generatorURL}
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

func noLaterThan(t, latest time.Time) time.Time {
	if t.Unix() <= 0 || t.After(latest) {
		return latest.UTC()
	}
	return t.UTC()
}
