#!/usr/bin/env bash
# Holds the studio's committed page to its source, lints that, builds the static site, and tries both studios in
# Chromium and Firefox. Arguments go to Playwright.
#   CHROMIUM, FIREFOX  the browsers; without them, those on the PATH, or else Debian's are installed
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
cd crates/studio/web

install_browsers() {
  [ -n "${CHROMIUM:-}" ] || command -v chromium chromium-browser google-chrome >/dev/null || install_packages chromium
  [ -n "${FIREFOX:-}" ] || command -v firefox firefox-esr >/dev/null || install_packages firefox-esr
  # Firefox has WebGL only with a display.
  install_packages fonts-dejavu-core xvfb xauth libgl1 libegl1 libgl1-mesa-dri libpci3 xz-utils
}
install_browsers &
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

wait "$installing" || { echo "cannot install the browsers: set CHROMIUM and FIREFOX"; exit 1; }
export MAPWRIGHT MAPWRIGHT_SITE=$built/site
(
  find_cross_rust
  lint_while_building
  unset RUSTFLAGS
  (cd "$ci/../bindings" && cargo fmt --check --package mapwright-site)
  CARGO_TERM_QUIET=true "$ci/../release/site" "$MAPWRIGHT_SITE"
)
xvfb-run --auto-servernum npx playwright test "$@"
