#!/bin/sh
# Writes to dist/ a tarball for each platform, a .deb and an .rpm for linux_amd64, and SHA256SUMS.
# It needs Linux on amd64, since it runs that build for the man pages and completions.
#
# Usage: [VERSION=1.2.0] package.sh NFPM [STATIC_PLATFORM]...
set -eu
umask 022

nfpm=$(realpath "$1")
shift
cd "$(dirname "$0")/.."
repository=$PWD

if [ "$(go env GOHOSTOS)_$(go env GOHOSTARCH)" != linux_amd64 ]; then
	echo "$0: packages are built on Linux amd64; elsewhere, run: go install ./cmd/tocsin" >&2
	exit 1
fi
VERSION=${VERSION:-$(scripts/version.sh)}
case $VERSION in [!0-9]* | *[!0-9A-Za-z.+~]*)
	echo "$0: the version $VERSION must begin with a digit, and hold only letters, digits and . + ~" >&2
	exit 1
	;;
esac
# With the commit's time on every file, one commit gives the same packages each time.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export VERSION SOURCE_DATE_EPOCH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
mkdir "$work/dist"
cp -R packaging/linux "$work"

folder() { echo "tocsin_${VERSION}_$1"; }

# build PLATFORM CGO_ENABLED TAGS
build() {
	echo "Building $(folder "$1")"
	GOOS=${1%_*} GOARCH=${1#*_} CGO_ENABLED=$2 go build -trimpath -buildvcs=false -tags "$3" \
		-ldflags "-s -w -X main.release=$VERSION" -o "$work/$(folder "$1")/tocsin" ./cmd/tocsin
}

# Gathers what every platform's tarball holds besides the binary.
gather() {
	mkdir -p "$work/common/completions"
	cp -R LICENSE README.md docs packaging/monitoring packaging/schema packaging/linux/tocsin.yaml \
		packaging/linux/hub.yaml "$work/common"
	rm -f "$work"/common/monitoring/*_test.yaml
	"$native/tocsin" man --date "$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)" "$work/common/man"
	gzip -9n "$work"/common/man/*.1
	for shell in bash zsh fish; do
		"$native/tocsin" completion $shell >"$work/common/completions/tocsin.$shell"
	done
}

archive() {
	name=$(folder "$1")
	cp -R "$work"/common/* "$work/$name"
	case $1 in linux_*)
		mkdir "$work/$name/systemd"
		cp packaging/linux/tocsin.service packaging/linux/sysusers.conf "$work/$name/systemd"
		;;
	esac
	chmod -R u=rwX,go=rX "$work/$name"
	find "$work/$name" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
	tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner -czf "$work/dist/$name.tar.gz" "$name"
}

native=$work/$(folder linux_amd64)
build linux_amd64 1 sdjournal
"$native/tocsin" check-config packaging/linux/tocsin.yaml >/dev/null # which loads every built-in rule too
gather
archive linux_amd64

# The binary needs the newest glibc whose symbols it uses, which depends on the build machine.
GLIBC=$(objdump -p "$native/tocsin" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
export GLIBC="${GLIBC:?the binary names no version of glibc}"
for format in deb rpm; do
	(cd "$native" && "$nfpm" package --config ../linux/nfpm.yaml --packager $format --target "$work/dist" >/dev/null)
done

for platform; do
	build "$platform" 0 ''
	archive "$platform"
done

cd "$work/dist"
sha256sum tocsin* >SHA256SUMS
rm -rf "$repository/dist"
mv "$work/dist" "$repository/dist"
ls -1 "$repository/dist"
