#!/bin/sh
# Fails if code that was written against a release would not compile against the working tree.
#
# Usage: check-api.sh APIDIFF COMMIT
set -eu

apidiff=$(realpath "$1")
release=$2
module=$(go list -m)

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
	echo "$0: the release $release is not in this clone's history; try: git fetch --unshallow" >&2
	exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/release"
git archive "$release" | tar -x -C "$work/release"

# compare PACKAGE FOLDER prints how the package in FOLDER falls short of the released PACKAGE.
# apidiff exits 0 whatever it finds, so what it prints is the verdict.
compare() {
	"$apidiff" -incompatible "$work/$1.api" "$module/$2"
}

for package in parser rules sinks; do
	# With -trimpath, Go's build cache serves the release whichever folder it was unpacked in.
	(cd "$work/release" && GOFLAGS=-trimpath "$apidiff" -w "$work/$package.api" "$module/$package")
	compare "$package" "$package" >"$work/$package.found"
done

# apidiff takes a type that has moved behind an alias for a different type, and does not look inside it.
# So the types of rules/alert are compared with the released ones here. That package need not have
# everything that rules has, and the comparison above finds any name that rules itself has lost.
if [ -d rules/alert ]; then
	compare rules rules/alert >"$work/moved"
	sed '/^- [A-Za-z0-9_]*: removed$/d' "$work/moved" >"$work/alert.found"
fi

# A change is no break if its two sides differ only in naming rules or rules/alert as a type's package.
cd "$work"
sed -E "s#($module/)?(rules/alert|rules|alert)\.##g" ./*.found |
	sed -E '/: changed from (.*) to \1$/d' >breaks
if [ -s breaks ]; then
	echo "These changes break the API of release $release:" >&2
	cat breaks >&2
	exit 1
fi
