package sinks

import (
	"context"
	"time"

	"github.com/prometheus/common/model"

	"github.com/tocsin/tocsin/rules"
)

// Webhook posts each alert in Alertmanager's version 4 webhook payload, as an Alertmanager that
// groups by all labels would.
//
// Receivers know an alert by its labels, and severity is one of them. So when an alert's severity
// changes, also send a resolved copy that has the old severity.
type Webhook struct {
	endpoint *endpoint
}

type webhookPayload struct {
	Receiver          string            `json:"receiver"`
	Status            rules.Status      `json:"status"`
	Alerts            []webhookAlert    `json:"alerts"`
	GroupLabels       model.LabelSet    `json:"groupLabels"`
	CommonLabels      model.LabelSet    `json:"commonLabels"`
	CommonAnnotations map[string]string `json:"commonAnnotations"`
	ExternalURL       string            `json:"externalURL"`
	Version           string            `json:"version"`
	GroupKey          string            `json:"groupKey"`
	TruncatedAlerts   int               `json:"truncatedAlerts"`
}

type webhookAlert struct {
	Status rules.Status `json:"status"`
	apiAlert
	Fingerprint string `json:"fingerprint"`
}

// NewWebhook returns a sink that posts to url.
func NewWebhook(url string, options HTTPOptions) (*Webhook, error) {
	endpoint, err := newEndpoint(url, options)
	if err != nil {
		return nil, err
	}
	return &Webhook{endpoint: endpoint}, nil
}

// Send implements [Sink].
func (w *Webhook) Send(ctx context.Context, alerts []rules.Alert) error {
	return sendEach(alerts, func(alert rules.Alert) error {
		if alert.Status == rules.Pending {
			return nil
		}
		converted := w.endpoint.apiAlert(&alert, time.Now())
		fingerprint := converted.Labels.Fingerprint().String()
		return w.endpoint.post(ctx, webhookPayload{
			Receiver:          "tocsin",
			Status:            alert.Status,
			Alerts:            []webhookAlert{{Status: alert.Status, apiAlert: converted, Fingerprint: fingerprint}},
			GroupLabels:       converted.Labels,
			CommonLabels:      converted.Labels,
			CommonAnnotations: converted.Annotations,
			ExternalURL:       w.endpoint.generatorURL,
			Version:           "4",
			GroupKey:          "{}:" + converted.Labels.String(),
		})
	})
}
