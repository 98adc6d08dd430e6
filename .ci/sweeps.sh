# Sweeps over seeds, for the scripts in checks/. They run from the repository's root.

# sweep_size N   how many of N seeds a sweep tries: all with THOROUGH=1, or else a twentieth.
sweep_size() {
  if [ "${THOROUGH:-0}" = 1 ]; then echo "$1"; else echo $((($1 + 19) / 20)); fi
}

# sweep SEEDS RECIPE [FLAG...]   fails unless each seed tried keeps every promise.
sweep() {
  local seeds report
  seeds=0..$(sweep_size "$1")
  shift
  report=$("$MAPWRIGHT" check "$@" --seeds "$seeds") || { echo "$*: $report"; return 1; }
  echo "$*: ${report%%$'\n'*}"
}

# A program that checks map documents and shares no code with Mapwright. It is not part of it.
judge=${JUDGE:-../shared/tools/judge}

has_judge() {
  [ -f "$judge" ] || { echo "SKIPPED the outside judge: there is none at $judge"; return 1; }
}

# judged SEEDS RECIPE [FLAG...]   makes the maps of a sweep, and passes them and the flags to the judge.
judged() {
  local seeds recipe=$2 maps seed
  seeds=$(sweep_size "$1")
  shift 2
  maps=$(mktemp -d)
  for ((seed = 0; seed < seeds; seed++)); do
    "$MAPWRIGHT" generate "$recipe" --seed "$seed" -o - > "$maps/$seed.json"
  done
  python3 "$judge" "$maps"/*.json "$@"
  rm -r "$maps"
}
