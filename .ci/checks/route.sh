# Route maps keep their promises on many seeds.
source .ci/sweeps.sh

sweep 100000 trail
sweep 100000 spire
sweep 10000 three-acts
sweep 10000 trail --set branch_chance=1 --set jitter=0.33
sweep 50 spire --set height=1000
sweep 10000 spire --set min_row_width=4
sweep 10000 examples/routes/acts.toml
