#!/bin/sh
# Installs the Debian packages that are missing for a goal, and leaves their services stopped and
# disabled: the tests start their own copies.
#
# Usage: install-packages.sh build|lint|test|e2e|cascades|bench
set -eu

PATH=$PATH:/usr/sbin:/sbin
policy=/usr/sbin/policy-rc.d
saved_policy=$policy.before-tocsin
policy_mark='# Written by the Tocsin test set-up.'
missing=
unpack=
syslog_ng=$(dirname "$0")/../.tools/syslog-ng

has_command() { command -v "$1" >/dev/null; }
has_header() { echo "#include <$1>" | "${CC:-gcc}" -E - >/dev/null 2>&1; }
has_rsyslog_module() { ls /usr/lib*/rsyslog/"$1".so >/dev/null 2>&1 || ls /usr/lib/*/rsyslog/"$1".so >/dev/null 2>&1; }
has_systemd_program() { [ -x "/lib/systemd/$1" ] || [ -x "/usr/lib/systemd/$1" ]; }

# need PACKAGE CHECK... notes the package as missing if the check fails.
need() {
	package=$1
	shift
	"$@" || missing="$missing $package"
}

need_for_build() {
	need gcc has_command "${CC:-gcc}"
	need libc6-dev has_header stdlib.h
	need libsystemd-dev has_header systemd/sd-journal.h
}

need_for_test() {
	need systemd has_systemd_program systemd-journald
	need systemd-journal-remote has_systemd_program systemd-journal-remote
	need prometheus-alertmanager has_command prometheus-alertmanager
	need prometheus has_command promtool
	need man-db has_command man
	need logrotate has_command logrotate
	need rsyslog has_command rsyslogd
	need rsyslog-gnutls has_rsyslog_module lmnsd_gtls
	need openssl has_command openssl
	[ -x "$syslog_ng/usr/sbin/syslog-ng" ] || unpack=' syslog-ng-core'
	need util-linux has_command unshare
	need mount has_command mount
	need bzip2 has_command bzip2
	need xz-utils has_command xz
	need zstd has_command zstd
	need chromium has_command chromium
	need python3 has_command python3
	need git has_command git
	need shellcheck has_command shellcheck
}

need_for_e2e() {
	need systemd has_systemd_program systemd-journald
	need systemd-journal-remote has_systemd_program systemd-journal-remote
	need prometheus-alertmanager has_command prometheus-alertmanager
	need util-linux has_command unshare
	need mount has_command mount
	need iproute2 has_command ip
	need curl has_command curl
	need bzip2 has_command bzip2
	need zstd has_command zstd
	need git has_command git
	need rpm has_command rpm
}

need_for_cascades() {
	need util-linux has_command unshare
	need mount has_command mount
	need iproute2 has_command ip
	need nftables has_command nft
	need hostname has_command hostname
	need python3 has_command python3
}

need_for_bench() {
	need systemd has_command journalctl
	need systemd-journal-remote has_systemd_program systemd-journal-remote
	need python3 has_command python3
	need mtail has_command mtail
	need ripgrep has_command rg
	need time test -x /usr/bin/time
	need zstd has_command zstd
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# A policy-rc.d that exits 101 keeps packages from starting their services.
forbid_service_starts() {
	if [ -e "$policy" ] || [ -L "$policy" ]; then
		as_root mv "$policy" "$saved_policy"
	fi
	printf '#!/bin/sh\n%s\nexit 101\n' "$policy_mark" | as_root tee "$policy" >/dev/null
	as_root chmod 755 "$policy"
}

restore_policy() {
	if grep -qsF "$policy_mark" "$policy"; then
		as_root rm "$policy"
	fi
	if [ -e "$saved_policy" ] || [ -L "$saved_policy" ]; then
		as_root mv "$saved_policy" "$policy"
	fi
}

# Lists the links by which systemd and SysV init start services at boot.
boot_links() {
	find /etc/systemd/system /etc/rc?.d -type l \
		\( -path '*.wants/*' -o -path '*.requires/*' -o -path '/etc/rc?.d/S*' \) 2>/dev/null || true
}

# Packages enable their services whatever policy-rc.d says.
disable_new_services() {
	boot_links | grep -vxF "$links_before" | while read -r link; do
		case $link in
		/etc/rc?.d/*) [ ! -L "$link" ] || as_root update-rc.d "${link##*/S??}" disable ;;
		*) as_root rm -f "$link" ;;
		esac
	done
}

install_quietly() {
	as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 --no-install-recommends "$@"
}

# Debian's syslog-ng conflicts with its rsyslog, so it is unpacked, and only its libraries are installed.
unpack_syslog_ng() {
	mkdir -p "$syslog_ng"
	(cd "$syslog_ng" && apt-get -qq download syslog-ng-core)
	install_quietly satisfy "$(dpkg-deb --field "$syslog_ng"/*.deb Depends)"
	dpkg -x "$syslog_ng"/*.deb "$syslog_ng"
	rm "$syslog_ng"/*.deb
}

clean_up() {
	restore_policy
	disable_new_services
}

case ${1:-} in
build) need_for_build ;;
lint) need npm has_command npm ;;
test) need_for_build && need_for_test ;;
e2e) need_for_build && need_for_e2e ;;
cascades) need_for_cascades ;;
bench) need_for_bench ;;
*)
	echo "usage: $0 build|lint|test|e2e|cascades|bench" >&2
	exit 2
	;;
esac

[ -n "$missing$unpack" ] || exit 0
if ! has_command apt-get; then
	echo "$0: install your system's equivalent of these Debian packages:$missing$unpack" >&2
	exit 1
fi
if [ "$(id -u)" -ne 0 ] && ! has_command sudo; then
	echo "$0: sudo is not installed; run this script as root" >&2
	exit 1
fi

echo "Installing$missing$unpack"
restore_policy # in case an earlier run was killed
links_before=$(boot_links)
trap clean_up EXIT
trap 'exit 1' HUP INT TERM
forbid_service_starts
as_root apt-get -qq update
# shellcheck disable=SC2086 # one argument per package
install_quietly install $missing
[ -z "$unpack" ] || unpack_syslog_ng
