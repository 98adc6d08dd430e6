# The hex presets keep their promises on many seeds and at many sizes.

# survey PRESET SEEDS [KEY=VALUE]...
survey() {
  local preset=$1 seeds=$2 report
  shift 2
  report=$("$MAPWRIGHT" check "$preset" --seeds "0..$seeds" "${@/#/--set=}") || { echo "$report"; exit 1; }
  echo "$preset $*: ${report%%$'\n'*}"
}

for preset in continents pangaea archipelago; do
  survey "$preset" 1000
  for size in 24,16,2 40,24,2 56,36,4 66,42,6 80,52,7 104,64,10 128,80,12; do
    IFS=, read -r width height players <<< "$size"
    survey "$preset" 20 width="$width" height="$height" players="$players"
  done
done
for preset in terra inland-sea mirrored; do survey "$preset" 100; done
survey continents 50 wrap=false land.continents=3
survey continents 1 width=512 height=512 players=64

judge=../shared/tools/judge
if [ ! -f "$judge" ]; then
  echo "skipped: ../shared is absent, so the outside judge was not run"
  exit 0
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# HEX_JUDGED=1000 judges as many seeds as the surveys above, in some minutes.
for preset in continents pangaea archipelago; do
  for seed in $(seq 0 $((${HEX_JUDGED:-30} - 1))); do
    "$MAPWRIGHT" generate "$preset" --seed "$seed" -o "$work/$seed.json" 2> "$work/log" || { cat "$work/log"; exit 1; }
  done
  python3 "$judge" "$work"/*.json --expect "$preset"
done
