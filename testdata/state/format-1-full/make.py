#!/usr/bin/env python3
"""make.py TOCSIN FOLDER: runs a watch in the new FOLDER and kills it while it holds every kind of state.

This is how state.db, logs/ and journal.gz were made. The pauses give the watch time to read and to save.
"""
import gzip
import http.server
import os
import pathlib
import shutil
import subprocess
import sys
import threading
import time

HERE = pathlib.Path(__file__).resolve().parent
START = 1709251200  # 2024-03-01T00:00:00Z


class Sinks(http.server.BaseHTTPRequestHandler):
    status = 200

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(Sinks.status)
        self.end_headers()


def append(name, text):
    with open(f"logs/{name}", "a") as file:
        file.write(text + "\n")


def log(name, minute, *messages, host=None):
    for second, message in enumerate(messages):
        stamp = f"2024-03-01T00:{minute:02}:{second:02}.000Z"
        envelope = f"{stamp} {host} consul[1]: " if host else ""
        append(name, f"{envelope}{stamp} [ERROR] agent: {message}")


def write_journal():
    entries = "".join(
        f"__REALTIME_TIMESTAMP={(START + i) * 10**6}\n__MONOTONIC_TIMESTAMP={i}\n_BOOT_ID={2:032}\n"
        "_HOSTNAME=node-1\n_SYSTEMD_UNIT=consul.service\nMESSAGE=[ERROR] agent: line counted: log=journal\n\n"
        for i in (1, 2))
    command = ["/lib/systemd/systemd-journal-remote", "--output=journal/saved.journal", "-"]
    subprocess.run(command, input=entries.encode(), check=True)


def feed():
    log("consul.log", 0, *["line counted: log=rotated"] * 2)
    time.sleep(2)
    os.rename("logs/consul.log", "logs/consul.log.1")
    log("consul.log", 1, *["line counted: log=active"] * 2)
    log("consul.log", 2, *["fan stalled: fan=1"] * 3, *["fan stalled: fan=2"] * 2)
    log("consul.log", 3, "lease renewed: ttl=2m")
    log("consul.log", 4, "lease renewed: ttl=1m", "shutdown requested", "disk failed", "write failed")
    log("consul.log", 5, *["widget is loose"] * 4)
    log("consul.log", 6, *[f"the queue of {user} has no worker" for user in ("web", "mail", "cron", "ftp")])
    log("fleet.log", 7, "power lost", "backup started", host="node-2")
    log("fleet.log", 8, "power lost", host="node-3")
    time.sleep(2)

    # From here on no sink accepts anything.
    Sinks.status = 503
    shutil.rmtree("out")
    pathlib.Path("out").touch()
    log("consul.log", 9, "door opened", "door closed")
    time.sleep(2)

    # The symptom waits for a cause and prompts a save. The crash's lines keep coming, so the parser holds it.
    log("fleet.log", 10, "write failed", host="node-3")
    log("nomad.log", 11, "job crashed:")
    for frame in range(30):
        append("nomad.log", f"  | frame {frame}")
        time.sleep(0.05)


def main(tocsin, folder):
    tocsin = os.path.abspath(tocsin)
    for name in ("logs", "journal", "out"):
        os.makedirs(f"{folder}/{name}")
    os.chdir(folder)
    write_journal()
    server = http.server.HTTPServer(("127.0.0.1", 0), Sinks)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    config = (HERE / "tocsin.yaml").read_text().replace("PROXY", f"http://127.0.0.1:{server.server_port}")
    pathlib.Path("tocsin.yaml").write_text(config)
    watch = subprocess.Popen([tocsin, "watch", "--config=tocsin.yaml", "--no-builtin", f"--rules={HERE}/rules",
                              "--state-dir=.", "--host=node-1", "--tz=UTC", "--format=json", "--listen=127.0.0.1:0"])
    try:
        feed()
    finally:
        watch.kill()
        watch.wait()
    pathlib.Path("journal.gz").write_bytes(gzip.compress(pathlib.Path("journal/saved.journal").read_bytes()))


main(*sys.argv[1:])
