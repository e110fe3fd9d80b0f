#!/bin/sh
# Installs the Consul, Nomad and Vault that the end-to-end tests run into .tools/products, unless
# they are there. Nomad 1.3 still renews a Vault token of its own, which the live proof needs.
#
# Usage: install-products.sh [FOLDER NAME=VERSION...] installs other releases into .tools/FOLDER.
set -eu

cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- products consul=1.7.3 nomad=1.3.14 vault=1.19.0
prefix=$PWD/.tools/${1:?}
shift
products=$*

# Reads micromamba's records, since running a product may make it check for updates.
installed() {
	for product in $products; do
		name=${product%=*}
		set -- "$prefix/conda-meta/$name-${product#*=}"-*.json
		[ -f "$1" ] && [ -x "$prefix/bin/$name" ] || return 1
	done
}

if installed; then
	exit 0
fi
if ! command -v micromamba >/dev/null; then
	echo "$0: micromamba is not installed; it is needed to install $products from conda-forge" >&2
	exit 1
fi

echo "Installing $products"
rm -rf "$prefix" # other versions, or what an interrupted run left
# shellcheck disable=SC2086 # one argument per product
micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge $products
