#!/bin/sh
# Prints the version of the source tree in the current folder, in a form that dpkg and rpm accept and order.
#
#   at the tag v1.2.0       1.2.0
#   at the tag v1.2.0-rc1   1.2.0~rc1
#   3 commits later         1.2.0+3.g1a2b3c4
#   57 commits and no tag   0.0.0+57.g1a2b3c4
#   with edits              1.2.0+0.g1a2b3c4.dirty, 1.2.0+3.g1a2b3c4.dirty
#   not a git checkout      0.0.0+unknown
set -eu

# Without the test for .git, a source tarball unpacked inside another repository would take that one's version.
if [ ! -e .git ] || ! commit=$(git rev-parse --short HEAD 2>/dev/null); then
	echo 0.0.0+unknown
	exit
fi
described=$(git describe --tags --long --match 'v[0-9]*' 2>/dev/null) ||
	described=v0.0.0-$(git rev-list --count HEAD)-g$commit
git diff --quiet HEAD || described=$described.dirty

echo "${described#v}" | sed -E '
	s/-0-g[0-9a-f]+$//
	s/-([0-9]+)-(g[0-9a-f]+(\.dirty)?)$/+\1.\2/
	s/-/~/
	s/[^0-9A-Za-z.+~]/./g'
