# The kinds of ID that `tocsin trace` knows, and which lead to which. docs/trace.md describes the keys.
ids:
  job:
    fields: [job_id]
    patterns: ['"JobID":"([^"]+)"', '<ns: \\?"[^"]*", id: \\?"([^"\\]+)']
    leads_to: [evaluation, deployment, allocation]
  # A client logs a task's name, and never its job's.
  task:
    fields: [task, task_name]
    leads_to: [allocation]
  evaluation:
    fields: [eval_id, next_eval_id, blocked_eval_id]
    leads_to: [deployment, allocation]
  deployment:
    fields: [deployment_id]
  allocation:
    fields: [alloc_id, previous_alloc]
    patterns: ['"AllocationID":"([0-9a-f-]{36})"', '_nomad-task-([0-9a-f-]{36})']
    # An allocation leads to the one that it replaced, and to the one that replaced it.
    leads_to: [allocation, container, issued token]
  container:
    fields: [container_id]

  node:
    fields: [node, node_name]
    patterns: ['EventMember\w+: (\S+) ']
    host: ['started client\b.*node_id', 'Node ID: ']
    leads_to: [node ID, address]
  node ID:
    patterns: ['started client\b.*node_id\W+([0-9a-f-]{36})', 'Node ID: ''([0-9a-f-]{36})']
    leads_to: [node]
  address:
    patterns: ['EventMember\w+: \S+ ([0-9a-f.:]+)']
    leads_to: [node]

  service:
    fields: [service]
    leads_to: [check]
  check:
    fields: [check]

  token:
    fields: [accessor, accessorID, auth.accessor]
    leads_to: [lease]
  # This is apart from the token that asked for it, which would lead to all else that the asker did.
  issued token:
    fields: [response.auth.accessor]
  lease:
    fields: [lease_id, response.secret.lease_id]

  minion:
    patterns: ['Got return from (\S+) for job', 'Authentication (?:request|accepted) from ([^\s,]+)']
    host: ['\[salt\.minion\b']
    leads_to: [Salt job]
  Salt job:
    patterns: ['\b(?:jid|job:?) (\d{20})\b']

# A record of these modules has dozens of fields, and a trace shows only those that are listed.
brief:
  audit: [request.operation, request.path, auth.display_name, request.remote_address, error]
