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
