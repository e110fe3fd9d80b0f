# The state file knows logs and sinks by their paths and URLs, so these must be the same on every machine.
# /proc/self/cwd is whichever folder the watch runs in. The hosts do not exist: whoever runs the watch
# replaces PROXY with the URL of a local server, which then gets every request.
sources:
  files: [/proc/self/cwd/logs/*.log]
  journal_dirs: [/proc/self/cwd/journal]
lookback: 36500d
sinks:
  alertmanager:
    - {url: "http://alertmanager.invalid", http_config: {proxy_url: "PROXY"}}
  webhook:
    - {url: "http://webhook.invalid", http_config: {proxy_url: "PROXY"}}
  file:
    - path: /proc/self/cwd/out/alerts.jsonl
