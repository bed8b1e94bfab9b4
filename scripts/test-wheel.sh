#!/usr/bin/env bash
# Builds the command as a wheel, and grades the example solvers with it as Gradescope would: outside
# the checkout, and without Rust on the PATH. Run it from the project's root.
set -euo pipefail
python_bin=$NINEFOLD_PLATFORMS/bin
AUTOGRADER=$(mktemp -d)
export AUTOGRADER
trap 'rm -rf "$AUTOGRADER"' EXIT

mkdir "$AUTOGRADER"/{submission,results}
cp -r examples/gradescope "$AUTOGRADER/source"
cp examples/*.py "$AUTOGRADER/submission"
"$python_bin/maturin" build --quiet --locked --manifest-path crates/cli/Cargo.toml --out "$AUTOGRADER/source"

cd "$AUTOGRADER"
PATH=$python_bin:/usr/bin:/bin
source/setup.sh
# This one is right only if it can't write beside the results.
{
  echo 'import contextlib, sys'
  echo "with contextlib.suppress(OSError): open('$AUTOGRADER/results/results.json', 'w'); sys.exit(1)"
  cat submission/right.py
} >submission/untidy.py
for solver in right:4 wrong:1 untidy:4; do
  cp "submission/${solver%:*}.py" submission/solver.py
  source/run_autograder
  score=$(python3 -c 'import json; print(json.load(open("results/results.json"))["score"])')
  echo "The wheel gives ${solver%:*}.py $score of 4."
  [ "$score" = "${solver#*:}" ]
done
env/bin/ninefold sliding heuristic -- python3 submission/heuristic.py
