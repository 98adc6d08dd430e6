name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt
      - uses: mamba-org/setup-micromamba@v2 # It installs the tools for the manual.
        with: { init-shell: none }
      - run: .ci/run
        env:
          WITHOUT: outside # Its three files are not in the repository.

  # Same seed, same map: the catalog's digests, and those of the stored recipes and saves.
  digests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo build --workspace
      - run: cargo test --workspace --test library -- catalogue released
