# What several checks need from outside. Source this from the repository's root.
ci=$PWD/.ci
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
# As RUSTFLAGS, these compile the noise for one vector level and not four.
one_vector_level=$(printf -- '--cfg disable_dispatch_%s ' sse4_2 avx2 avx512)

# install_packages NAME...: installs the Debian packages that are missing.
install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  # Two checks run at once, and apt fails rather than waits.
  local apt=(env DEBIAN_FRONTEND=noninteractive flock "$ci/tools.sh" apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo -n "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# Makes `python` one that has the readers and the linters of formats/.
find_python_tools() {
  install_packages python3-venv
  [ -d "$target/python" ] || python3 -m venv "$target/python"
  export PATH=$target/python/bin:$PATH
  pip install --quiet --disable-pip-version-check --requirement "$ci/formats/requirements.txt"
}

# Sets GODOT, unless it is set, to a Godot from Debian unstable.
find_godot() {
  [ -z "${GODOT:-}" ] || return 0
  flock "$ci/unpack-godot" "$ci/unpack-godot" "$target/godot" || return
  export GODOT=$target/godot/run
}

# Makes `cargo` one that builds for wasm and aarch64: rustup's, or where rustup can add no target,
# conda-forge's build of the oldest Rust that Mapwright supports.
find_cross_rust() {
  local targets=(wasm32-unknown-unknown aarch64-unknown-linux-gnu) rust=$target/cross-rust version
  export CARGO_TARGET_DIR=$target/cross
  if [ ! -x "$rust/bin/cargo" ]; then
    rustup target add "${targets[@]}" 2>/dev/null && return
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$ci/../Cargo.toml")
    local packages=(rust rust-std-x86_64-unknown-linux-gnu "${targets[@]/#/rust-std-}")
    micromamba create --quiet --yes --no-deps -p "$rust" -c conda-forge "${packages[@]/%/=$version}"
  fi
  export PATH=$rust/bin:$PATH
}

# Makes each build of bindings/ lint its own packages, which saves clippy's pass over all beneath
# them. It compiles the noise for one vector level, not four: platforms.sh compares the levels.
# An empty BINDINGS_RUSTFLAGS keeps all four, and so the build of a plain `cargo build`.
lint_while_building() {
  RUSTC_WORKSPACE_WRAPPER=$(command -v clippy-driver)
  RUSTFLAGS=${BINDINGS_RUSTFLAGS-$one_vector_level}
  export RUSTC_WORKSPACE_WRAPPER RUSTFLAGS CLIPPY_ARGS=-Dwarnings
}

# build_npm_package PROFILE: builds it, with the lints of its Rust. Call it after find_cross_rust.
# With the profile `site`, the static studio reuses that build.
build_npm_package() (
  lint_while_building
  unset RUSTFLAGS
  cd "$ci/../bindings/js"
  [ -d node_modules ] || npm ci --silent
  CARGO_TERM_QUIET=true npm run --silent build -- --profile "$1"
)

# Makes `cargo` one that builds for Windows. Where rustup can add no target, the standard library is built from its source.
find_windows_rust() {
  local triple=x86_64-pc-windows-gnu version library
  install_packages gcc-mingw-w64-x86-64-win32
  find_cross_rust
  rustup target add $triple 2>/dev/null && [ ! -d "$target/cross-rust" ] && return
  version=$(rustc --version | cut -d ' ' -f 2)
  [ -d "$target/cross-rust/lib/rustlib/src" ] ||
    micromamba install --quiet --yes --no-deps -p "$target/cross-rust" -c conda-forge "rust-src=$version"
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
  # Every program is linked with these two objects, which Cargo does not build.
  library=$target/cross-rust/lib/rustlib
  mkdir -p "$library/$triple/lib"
  for name in rsbegin rsend; do
    [ -f "$library/$triple/lib/$name.o" ] ||
      rustc --target $triple --emit obj -o "$library/$triple/lib/$name.o" "$library/src/rust/library/rtstartup/$name.rs"
  done
}

# Makes `pwsh` a PowerShell: the machine's own, or conda-forge's.
find_powershell() {
  export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
  command -v pwsh > /dev/null && return
  [ -x "$target/powershell/bin/pwsh" ] || micromamba create --quiet --yes -p "$target/powershell" -c conda-forge powershell
  export PATH=$PATH:$target/powershell/bin
}

# Makes `mdbook` and `lychee` the versions that the manual is built and checked with.
find_manual_tools() {
  local packages=(mdbook=0.5.2 lychee=0.23.0) tools
  tools=$target/manual-tools/$(IFS=-; echo "${packages[*]/=/-}")
  [ -x "$tools/bin/mdbook" ] || micromamba create --quiet --yes -p "$tools" -c conda-forge "${packages[@]}"
  export PATH=$tools/bin:$PATH
}

# Makes `wine64` run Windows programs, with its drive under $work, which goes when the script ends.
find_wine() {
  install_packages wine64 wine gcc-mingw-w64-x86-64-win32
  # Debian's launcher would ask for a 32-bit Wine at each start.
  export PATH=/usr/lib/wine:$PATH WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
  # A server that ends after each program may drop the next one.
  mkdir "$WINEPREFIX"
  wineserver -p
  trap '/usr/lib/wine/wineserver -k; /usr/lib/wine/wineserver -w; rm -rf "$work"' EXIT
  wine64 winecfg -v win10 > /dev/null 2>&1
  local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -e "$random" ] || x86_64-w64-mingw32-gcc -shared "$ci/windows/random.c" -o "$random"
}
