#!/usr/bin/env python3
"""Measure the novelty and spike rules alone: evaluate-anomalies.py BINARY CAPTURES

CAPTURES has one folder of logs for each run, and an index.jsonl that gives each run's "id", its
"verdict", and the "key" phrases of the lines that show its cause. Exits 1 if under 85% of the Consul,
Nomad and Vault incidents have a key line cited, or if a baseline raises anything against itself.
"""
import itertools
import json
import pathlib
import statistics
import subprocess
import sys

RULES = pathlib.Path(__file__).resolve().parent.parent / "rules/builtin/anomaly"
PRODUCTS = ("consul", "nomad", "vault")
TARGET = 0.85


def scan(binary, folder, baseline):
    command = [binary, "scan", "--format=json", "--fail-on=never", "--no-builtin", "--rules", RULES, "--baseline", baseline, folder]
    alerts = map(json.loads, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines())
    return [alert for alert in alerts if alert["kind"] in ("novelty", "spike")]


def patterns(alerts):
    return len({(alert["rule"], alert["labels"]["pattern"]) for alert in alerts})


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    binary, root = sys.argv[1], pathlib.Path(sys.argv[2])
    runs = [json.loads(line) for line in (root / "index.jsonl").read_text().splitlines()]
    incidents = [run for run in runs if run["verdict"] == "incident" and run["id"].startswith(PRODUCTS)]
    cited, sizes = 0, []
    for run in incidents:
        alerts = scan(binary, root / run["id"], root / ("healthy-" + run["id"].split("-")[0]))
        sizes.append(patterns(alerts))
        if any(key in record["text"] for alert in alerts for record in alert["evidence"] for key in run["key"]):
            cited += 1
        else:
            print("missed", run["id"])
    print(f"incidents: key line cited in {cited}/{len(incidents)}; median {statistics.median(sizes):.0f} patterns, most {max(sizes)}")

    healthy = [run["id"] for run in runs if run["verdict"] != "incident"]
    own = sum(len(scan(binary, root / name, root / name)) for name in healthy)
    print(f"each of {len(healthy)} healthy runs against itself: {own} alerts")
    between = [patterns(scan(binary, root / name, root / baseline))
               for product in PRODUCTS
               for baseline, name in itertools.permutations([n for n in healthy if n.startswith("healthy-" + product)], 2)]
    print(f"{len(between)} pairs of healthy runs of one product: median {statistics.median(between):.0f} patterns, most {max(between)}")
    alike = [patterns(scan(binary, root / f"healthy-{product}-debug", root / f"healthy-{product}")) for product in PRODUCTS]
    print("two runs of one scenario:", ", ".join(f"{product} {n}" for product, n in zip(PRODUCTS, alike)))
    sys.exit(cited < TARGET * len(incidents) or own > 0)


main()
