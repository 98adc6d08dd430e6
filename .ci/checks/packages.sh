# Installed outside the checkout, from git and from packaged crates, the command runs the main job.
# It takes what is committed.
source .ci/tools.sh
install_packages curl
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
# Nothing is optimized, and the noise has one vector level: this is about what the packages hold.
export RUSTFLAGS=$one_vector_level
mapfile -t unoptimised < <(sed -nE '/^\[profile.dev.package\]/,/^\[/s/^([a-z0-9_-]+)\.opt-level.*/--config=profile.dev.package.\1.opt-level=0/p' Cargo.toml)

# No build may need Node.js.
mkdir "$work/bin"
for program in node npm npx; do ln -s "$(type -P false)" "$work/bin/$program"; done
PATH=$work/bin:$PATH

# has_studio COMMAND   passes it if its studio serves the checkout's page.
has_studio() (
  exec 3< <(exec "$1" studio --port 0 --no-open 2> /dev/null)
  trap "kill $!" EXIT
  read -r address <&3
  curl --silent --fail --noproxy '*' "${address%%#*}" | cmp - "$checkout/crates/studio/web/dist/index.html"
)

# installed NAME FLAG...   installs the command, and compares its world and its studio with the checkout's.
installed() {
  local root=$work/$1 job=(generate overworld --seed 7 --area 0,0,256,256 --scale 4)
  cargo install --quiet --debug --root "$root" "${@:2}"
  "$root/bin/mapwright" "${job[@]}" -o "$root/world.png" -o "$root/world.json"
  "$MAPWRIGHT" "${job[@]}" -o - | cmp - "$root/world.json"
  has_studio "$root/bin/mapwright"
  echo "from $1: the same world and the same studio"
}

cd "$work"
installed git "${unoptimised[@]}" --locked --git "file://$checkout" mapwright-cli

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
