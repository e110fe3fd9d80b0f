#!/bin/sh
# Runs, without the sdjournal tag, the tests that may read a journal. With the main run, which has the tag,
# they then cover both readers.
#
# In each package that depends on the journal package, that is every test in a file that mentions a journal.
# If the package's testdata mentions one, it is every test.
#
# Usage: test-journalctl-reader.sh PACKAGES...
set -eu

dependents=$(go list -test -f '{{.ImportPath}} {{.Dir}} {{join .Deps " "}}' "$@")
echo "$dependents" | awk '$1 ~ /\.test$/ && /tocsin\/internal\/ingest\/journal( |$)/ { print $2 }' | {
	status=0
	while read -r dir; do
		mention=journal
		if grep -rqsi journal "$dir/testdata"; then
			mention=.
		fi
		tests=$(grep -liZ "$mention" "$dir"/*_test.go |
			xargs -0r sed -nE 's/^func ((Test|Fuzz|Example)[A-Za-z0-9_]*)\(.*/\1/p' | grep -vx TestMain | paste -sd '|')
		if [ -n "$tests" ]; then
			CGO_ENABLED=1 go test -count=1 -timeout 20m -run "^($tests)\$" "$dir" </dev/null || status=1
		fi
	done
	exit $status
}
