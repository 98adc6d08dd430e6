# Follows pages of the manual. A check sources this in bindings/, once it has built its library and set $work.
bindings=$PWD

# blocks PAGE LANGUAGE: prints a page's code in that language.
blocks() {
  awk -v mark="\`\`\`$2" '/^```/ { inside = $0 == mark; next } inside' "$bindings/../docs/$1.md"
}

# follow PAGE: runs a page's commands in a stand-in for the checkout, so that ../my-game is $work/my-game.
# A release build would take minutes, so `cargo` only checks its arguments, and the check's own build takes its place.
follow() (
  if [ ! -d "$work/mapwright" ]; then
    mkdir -p "$work/mapwright/bindings/target"
    ln -s "$bindings"/{c,csharp,godot} "$work/mapwright/bindings"
    ln -s "$(realpath "${CARGO_TARGET_DIR:-target}/debug")" "$work/mapwright/bindings/target/release"
  fi
  cd "$work/mapwright"
  cargo() { [ $# = 4 ] && [ "$1 $2 $3" = "build --release --manifest-path" ] && grep -q cdylib "$4"; }
  eval "$(blocks "$1" sh)"
)
