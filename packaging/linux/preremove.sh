#!/bin/sh
# Stops and disables the service on removal ("remove" from dpkg, 0 from rpm), but not on an upgrade.
set -eu

case $1 in remove | 0) ;; *) exit 0 ;; esac

if [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
	systemctl disable --now tocsin.service || true
fi
