# promtool test rules prometheus-rules_test.yaml
# Each check lists every alert that fires, so it also shows that no other does.
rule_files: [prometheus-rules.yaml]
evaluation_interval: 1m

tests:
  - name: a healthy watcher with one restart, a short lag and a failure that was retried
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'process_start_time_seconds{job="tocsin", instance="a"}', values: 0x10 600x79}
      - {series: 'tocsin_source_up{job="tocsin", instance="a", source="journal"}', values: 1x10 0 0 1x77}
      - {series: 'tocsin_source_logs{job="tocsin", instance="a", source="journal"}', values: 1x90}
      - {series: 'tocsin_source_logs{job="tocsin", instance="a", source="/var/log/salt/minion"}', values: 0x90}
      - {series: 'tocsin_source_lag_seconds{job="tocsin", instance="a", source="journal"}', values: 0x10 400 0x78}
      - {series: 'tocsin_source_gaps_total{job="tocsin", instance="a", source="journal"}', values: 2x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x10 3x79}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x11 1x78}
      - {series: 'tocsin_sink_dropped_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x90}
      - {series: 'tocsin_checkpoint_failures_total{job="tocsin", instance="a"}', values: 0x10 1x79}
      - {series: 'tocsin_config_last_reload_successful{job="tocsin", instance="a"}', values: 1x90}
    promql_expr_test:
      - {eval_time: 13m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - {eval_time: 16m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - {eval_time: 21m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - {eval_time: 40m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}

  - name: one watcher of two is down
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 0x90}
      - {series: 'up{job="tocsin", instance="b"}', values: 1x90}
    promql_expr_test:
      - {eval_time: 4m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 6m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinDown", alertstate="firing", severity="warning", job="tocsin", instance="a"}'}

  - name: nothing is scraped
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1x90}
    promql_expr_test:
      - {eval_time: 4m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 6m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinAbsent", alertstate="firing", severity="critical"}'}

  - name: a crash loop
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'process_start_time_seconds{job="tocsin", instance="a"}', values: 0+60x90}
    promql_expr_test:
      - {eval_time: 3m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 5m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinRestarting", alertstate="firing", severity="warning", job="tocsin", instance="a"}'}

  - name: an unreadable source
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_source_up{job="tocsin", instance="a", source="journal"}', values: 0x10 1x79}
    promql_expr_test:
      - eval_time: 6m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinSourceUnreadable", alertstate="firing", severity="warning", job="tocsin", instance="a", source="journal"}'}
      - {eval_time: 12m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}

  - name: no glob matches
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_source_logs{job="tocsin", instance="a", source="/var/log/none"}', values: 0x90}
    promql_expr_test:
      - {eval_time: 29m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 31m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinNoLogs", alertstate="firing", severity="warning", job="tocsin", instance="a"}'}

  - name: a growing backlog
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_source_lag_seconds{job="tocsin", instance="a", source="journal"}', values: 0+60x90}
    promql_expr_test:
      - {eval_time: 15m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 17m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinSourceBehind", alertstate="firing", severity="warning", job="tocsin", instance="a", source="journal"}'}

  - name: a gap
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_source_gaps_total{job="tocsin", instance="a", source="journal"}', values: 0x5 1x84}
    promql_expr_test:
      - eval_time: 7m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinLinesLost", alertstate="firing", severity="warning", job="tocsin", instance="a", source="journal"}'}
      - {eval_time: 25m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}

  - name: the first dropped groups, and later ones
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_groups_dropped_total{job="tocsin", instance="a", rule="mine"}', values: _x5 7x30 9x50}
    promql_expr_test:
      - eval_time: 7m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinGroupsDropped", alertstate="firing", severity="warning", job="tocsin", instance="a", rule="mine"}'}
      - {eval_time: 25m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 40m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinGroupsDropped", alertstate="firing", severity="warning", job="tocsin", instance="a", rule="mine"}'}

  - name: one Alertmanager of two is dead
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0+2x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-2"}', values: 0x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-2"}', values: 0+1x90}
    promql_expr_test:
      - eval_time: 12m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinDeliveryFailing", alertstate="firing", severity="warning", job="tocsin", instance="a", sink="alertmanager:am-1"}'}

  - name: one Alertmanager is dead, and the other took the last change long ago
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0+2x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-2"}', values: 0x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-2"}', values: 1x90}
    promql_expr_test:
      - eval_time: 12m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinDeliveryFailing", alertstate="firing", severity="warning", job="tocsin", instance="a", sink="alertmanager:am-1"}'}

  - name: only standard output works
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0+2x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x90}
      - {series: 'tocsin_sink_failures_total{job="tocsin", instance="a", sink="stdout"}', values: 0x90}
      - {series: 'tocsin_sink_sent_total{job="tocsin", instance="a", sink="stdout"}', values: 0+1x90}
    promql_expr_test:
      - {eval_time: 4m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 12m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinDeliveryFailing", alertstate="firing", severity="warning", job="tocsin", instance="a", sink="alertmanager:am-1"}'}
          - {value: 1, labels: 'ALERTS{alertname="TocsinCannotNotify", alertstate="firing", severity="critical", job="tocsin", instance="a"}'}

  - name: a rejected alert
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_sink_dropped_total{job="tocsin", instance="a", sink="alertmanager:am-1"}', values: 0x5 1x84}
    promql_expr_test:
      - eval_time: 7m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinAlertsDropped", alertstate="firing", severity="warning", job="tocsin", instance="a", sink="alertmanager:am-1"}'}
      - {eval_time: 25m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}

  - name: a full disk
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_checkpoint_failures_total{job="tocsin", instance="a"}', values: 0+12x90}
    promql_expr_test:
      - {eval_time: 9m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 12m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinStateNotSaved", alertstate="firing", severity="warning", job="tocsin", instance="a"}'}

  - name: a bad reload
    interval: 1m
    input_series:
      - {series: 'up{job="tocsin", instance="a"}', values: 1x90}
      - {series: 'tocsin_config_last_reload_successful{job="tocsin", instance="a"}', values: 0x90}
    promql_expr_test:
      - {eval_time: 4m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 6m
        expr: 'ALERTS{alertstate="firing"}'
        exp_samples:
          - {value: 1, labels: 'ALERTS{alertname="TocsinReloadFailed", alertstate="firing", severity="warning", job="tocsin", instance="a"}'}
