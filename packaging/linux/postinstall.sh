#!/bin/sh
# Creates the user, and restarts a running service after an upgrade. It never enables or starts one.
# dpkg passes "configure" and the previous version; rpm passes the number of versions now installed.
set -eu

root=${DPKG_ROOT:-}
case $1 in configure | [0-9]*) ;; *) exit 0 ;; esac

sysusers() { systemd-sysusers ${root:+"--root=$root"} "$@"; }

sysusers tocsin.conf
# Only at the first install, so that an upgrade does not undo a removal from the group.
if [ "$1${2:-}" = configure ] || [ "$1" = 1 ]; then
	if grep -qs '^adm:' "$root/etc/group"; then
		sysusers --inline 'm tocsin adm'
	fi
fi

if [ -z "$root" ] && [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
	systemctl --no-block try-restart tocsin.service || true
fi
