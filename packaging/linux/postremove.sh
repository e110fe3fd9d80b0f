#!/bin/sh
# Only dpkg's purge deletes the state. The user stays, since it may own files elsewhere.
set -eu

if [ "$1" = purge ]; then
	rm -rf "${DPKG_ROOT:-}/var/lib/tocsin"
fi
if [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
fi
