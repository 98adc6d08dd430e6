#!/usr/bin/env bash
# Lints the studio's page, and tries the one inside $MAPWRIGHT in Chromium. Arguments go to Playwright.
#   CHROMIUM  the browser; without it, the one on the PATH, or else Debian's is installed
set -euo pipefail
MAPWRIGHT=$(realpath "$MAPWRIGHT")
cd "$(dirname "$0")/../../crates/studio/web"

install_chromium() {
  [ -n "${CHROMIUM:-}" ] || command -v chromium chromium-browser google-chrome >/dev/null && return
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || root=(sudo -n "${root[@]}")
  "${root[@]}" apt-get -qq update
  "${root[@]}" apt-get -qq install -y --no-install-recommends chromium fonts-dejavu-core >/dev/null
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
