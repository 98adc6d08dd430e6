#!/usr/bin/env bash
# The npm package: its lints, its tests in Node, and its tarball in Node and Chromium.
#   CHROMIUM  the browser; without it, Debian's is installed
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")

{ [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || install_packages chromium; } &
installing=$!
find_cross_rust
build_npm_package site
wait "$installing"

cd bindings/js
cargo fmt --check --package mapwright-js --package mapwright-bindgen
npm run --silent lint
# platforms.sh makes the catalog's maps.
node --test --test-reporter=spec test/library.test.js test/workers.test.js test/package.test.js
