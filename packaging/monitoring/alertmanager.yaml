# An example to merge into your own configuration. The template's path is relative to this file. The secrets'
# paths are absolute, because Alertmanager would look for relative ones in its working folder.
templates: [tocsin.tmpl]

route:
  receiver: chat
  # With no host here, one fault on a hundred nodes is one notification. Each incident is one of its own.
  group_by: [alertname, datacenter, incident]
  # Keep Tocsin's min_firing (35s) above this, or a short episode ends before anyone is told.
  group_wait: 30s
  group_interval: 5m
  repeat_interval: 12h
  routes:
    - matchers: [severity="critical"]
      receiver: pager
      repeat_interval: 4h

inhibit_rules:
  # A rule's critical alert silences its warning about the same thing.
  # Add the group_by labels of any rule of your own that escalates.
  - source_matchers: [severity="critical"]
    target_matchers: [severity="warning"]
    equal: [alertname, datacenter, incident, host, product]

receivers:
  - name: chat
    slack_configs:
      - api_url_file: /etc/alertmanager/slack-url
        send_resolved: true
        title: '{{ template "tocsin.title" . }}'
        fallback: '{{ template "tocsin.title" . }}'
        text: '{{ template "tocsin.text" . }}'
        # Leaving the text out keeps a command's * and _ from being read as formatting.
        mrkdwn_in: [pretext]
  - name: pager
    pagerduty_configs:
      - routing_key_file: /etc/alertmanager/pagerduty-key
        description: '{{ template "tocsin.pager.title" . }}'
        details:
          diagnosis: '{{ template "tocsin.pager.diagnosis" . }}'
          # By default these two hold every alert in full, and an event of over 512 kB loses all its details.
          firing: '{{ template "tocsin.pager.list" .Alerts.Firing }}'
          resolved: '{{ template "tocsin.pager.list" .Alerts.Resolved }}'
