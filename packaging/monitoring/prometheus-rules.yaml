# Alerts about Tocsin itself, for a scrape job named tocsin. What Tocsin finds goes straight to Alertmanager.
groups:
  - name: tocsin
    rules:
      - alert: TocsinAbsent
        expr: absent(up{job="tocsin"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No Tocsin answers Prometheus
          fix: Check the scrape job named tocsin, and that `listen` is an address that Prometheus can reach.

      - alert: TocsinDown
        expr: up{job="tocsin"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} does not answer
          fix: Read its log. Its open alerts have expired in Alertmanager, which does not mean that they are over.

      - alert: TocsinRestarting
        expr: changes(process_start_time_seconds{job="tocsin"}[30m]) > 3
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} keeps restarting
          fix: Look in its log for a crash, a watchdog timeout or a memory limit.

      - alert: TocsinSourceUnreadable
        expr: tocsin_source_up == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} cannot read {{ $labels.source }}
          fix: Its page and its log give the cause, which is usually a permission.

      # A glob that matches nothing is readable, so TocsinSourceUnreadable misses it.
      - alert: TocsinNoLogs
        expr: sum without (source) (tocsin_source_logs) == 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} has found no log to follow
          fix: Check the paths under `sources`.

      - alert: TocsinSourceBehind
        expr: tocsin_source_lag_seconds > 300
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} cannot keep up with {{ $labels.source }}
          fix: Find what floods the log, or give Tocsin more CPU.

      - alert: TocsinLinesLost
        expr: increase(tocsin_source_gaps_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: Lines of {{ $labels.source }} were lost before Tocsin on {{ $labels.instance }} read them
          fix: Raise journald's rate limit or retention, or keep rotated files in their folder.

      # The series begins with the first drop, which increase() alone would miss.
      - alert: TocsinGroupsDropped
        expr: |
          increase(tocsin_groups_dropped_total[15m]) > 0
          or (tocsin_groups_dropped_total > 0 unless last_over_time(tocsin_groups_dropped_total[1h] offset 15m))
        labels: {severity: warning}
        annotations:
          summary: The rule {{ $labels.rule }} has too many groups on {{ $labels.instance }}
          fix: Take the field with the most values out of its group_by, and collect it instead.

      - alert: TocsinDeliveryFailing
        expr: increase(tocsin_sink_failures_total[5m]) > 0 and increase(tocsin_sink_sent_total[5m]) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} cannot deliver to {{ $labels.sink }}
          fix: Its log has the sink's answer. Alerts wait in the queue meanwhile.

      # One dead member of an Alertmanager cluster is only the warning above. Standard output and files tell no one.
      - alert: TocsinCannotNotify
        expr: |
          sum without (sink) (increase(tocsin_sink_failures_total{sink=~"(alertmanager|webhook|slack):.*"}[5m]) > bool 0)
          == count without (sink) (tocsin_sink_sent_total{sink=~"(alertmanager|webhook|slack):.*"})
          and sum without (sink) (increase(tocsin_sink_sent_total{sink=~"(alertmanager|webhook|slack):.*"}[5m])) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Tocsin on {{ $labels.instance }} has alerts that no sink accepts
          fix: Read the alerts on its page, then see its log for the sinks' answers.

      - alert: TocsinAlertsDropped
        expr: increase(tocsin_sink_dropped_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} dropped alerts for {{ $labels.sink }}
          fix: The queue was full, or the sink rejected them. Its page lists the alerts of the last day.

      # Not the age of the last save: Tocsin saves nothing while its logs are quiet.
      - alert: TocsinStateNotSaved
        expr: increase(tocsin_checkpoint_failures_total[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} cannot save its state
          fix: Free space in its state folder. Until then a restart repeats some alerts.

      - alert: TocsinReloadFailed
        expr: tocsin_config_last_reload_successful == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Tocsin on {{ $labels.instance }} still runs its old configuration
          fix: Run `tocsin check-config`, mend the file and reload. It would not survive a restart.
