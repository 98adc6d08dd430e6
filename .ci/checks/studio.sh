#!/usr/bin/env bash
# Lints the studio's page, and tries the one inside $MAPWRIGHT in Chromium. Arguments go to Playwright.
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
npx tsc &
checking=$!
npx eslint .
wait "$checking"

wait "$installing" || { echo "cannot install Chromium: set CHROMIUM to a browser"; exit 1; }
MAPWRIGHT=$MAPWRIGHT npx playwright test "$@"
