name: Release

# It builds the packages as an artifact of the run, and publishes nothing.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: release/packages out --only-native
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: out }

  packages:
    needs: macos
    runs-on: ubuntu-latest
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: macos, path: out }
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown,x86_64-pc-windows-gnu
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: release/packages out
      - uses: mamba-org/setup-micromamba@v2 # It installs the tools for the manual.
        with: { init-shell: none }
      - run: release/site site && tar -czf out/mapwright-site.tar.gz -C site .
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            out
            !out/native
