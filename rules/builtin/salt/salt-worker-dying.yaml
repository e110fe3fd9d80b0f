id: salt-worker-dying
severity: warning
match:
  product: salt
  says: {contains: [died with exit status, An un-handled exception from the multiprocessing process]}
threshold: {count: 3, within: 10m}
unless:
  - level: [trace, debug]
  # The master replaces some of its processes on a timer.
  - says: {contains: died with exit status 0}
suppress:
  after: {message: {contains: [received a SIGTERM, received a SIGINT]}}
  for: 10s
shows: master-overloaded
summary: "Salt's worker processes on {{ .host }} keep dying"
cause: |
  A child process exited and Salt started another. Status -9 is usually the kernel's out-of-memory
  killer, -11 a crash in a C library, and 1 an exception. The request or job that it held is lost.
fix: |
  1. Read the last line of the traceback, and ask the kernel:

      journalctl -k | grep -iE 'killed process|segfault'

  2. For memory, add some or lower worker_threads. For an exception, mend the module or setting that it
  names, and restart the daemon.
