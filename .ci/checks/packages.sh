# Installed outside the checkout, from git and from packaged crates, the command runs the main job.
# Each is a whole build, so this runs only with THOROUGH=1. It takes what is committed.
if [ "${THOROUGH:-0}" != 1 ]; then
  echo "SKIPPED, as it builds everything twice; run it with THOROUGH=1"
  exit 0
fi
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false

# installed NAME FLAG...   installs the command, and compares its world with the checkout's.
installed() {
  local root=$work/$1 job=(generate overworld --seed 7 --area 0,0,256,256 --scale 4)
  cargo install --quiet --debug --root "$root" "${@:2}"
  "$root/bin/mapwright" "${job[@]}" -o "$root/world.png" -o "$root/world.json"
  "$MAPWRIGHT" "${job[@]}" -o - | cmp - "$root/world.json"
  echo "from $1: the same world"
}

cd "$work"
installed git --locked --git "file://$checkout" mapwright-cli

git clone --quiet "$checkout" clone
(cd clone && cargo package --quiet --workspace --no-verify)
mkdir crates
patches=()
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
  tar -xzf "$crate" -C crates
  folder=$(basename "$crate" .crate)
  patches+=(--config "patch.crates-io.${folder%-*}.path='$work/crates/$folder'")
done
rm -rf clone
installed packages --path crates/mapwright-cli-* "${patches[@]}"
