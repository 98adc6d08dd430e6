#!/usr/bin/env bash
# Holds the studio's committed page to its source, lints that, and tries the page inside $MAPWRIGHT in Chromium.
# Arguments go to Playwright.
#   CHROMIUM  the browser; without it, the one on the PATH, or else Debian's is installed
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
cd crates/studio/web

install_chromium() {
  [ -n "${CHROMIUM:-}" ] || command -v chromium chromium-browser google-chrome >/dev/null && return
  install_packages chromium fonts-dejavu-core
}
install_chromium &
installing=$!

npm ci --silent --no-audit --no-fund --prefer-offline
built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
npm run --silent build -- --logLevel warn --outDir "$built" --emptyOutDir
if ! diff --recursive --brief dist "$built"; then
  echo "the committed page is not what its source builds: in crates/studio/web, run \`npm run build\` and commit dist"
  exit 1
fi

npx tsc &
checking=$!
npx eslint .
wait "$checking"

wait "$installing" || { echo "cannot install Chromium: set CHROMIUM to a browser"; exit 1; }
MAPWRIGHT=$MAPWRIGHT npx playwright test "$@"
