#!/usr/bin/env bash
# Builds the manual's site, and checks its links, anchors and pictures, in the Markdown and in the site. It is offline.
set -euo pipefail
source .ci/tools.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
find_manual_tools

mapfile -t pages < <(find docs -name '*.md' | sort)
failed=0
for page in "${pages[@]}"; do
  [ "$page" = docs/SUMMARY.md ] || grep -qF "](${page#docs/})" docs/SUMMARY.md ||
    { echo "$page is missing from docs/SUMMARY.md"; failed=1; }
done

links() { lychee --offline --include-fragments --no-progress "$@" || failed=1; }
links README.md CHANGELOG.md {benchmarks,bindings}/README.md "${pages[@]}"

# mdBook only warns of a stray <tag>, which hides its text.
release/manual "$work" 2>&1 | tee "$work/warnings"
[ ! -s "$work/warnings" ] || failed=1
# This stands in for the studio.
touch "$work/index.html"
# Only a host knows the address of the page for errors, and so where its links lead.
links --root-dir "$work" --index-files index.html --exclude-path '/404\.html$' "$work/manual/**/*.html"
exit $failed
