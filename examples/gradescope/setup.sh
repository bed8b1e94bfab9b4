#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The wheel lies beside it in the zip.
set -euo pipefail
home=${AUTOGRADER:-/autograder}

python3 -m venv "$home/env" || {
  apt-get update
  apt-get install -y python3-venv
  python3 -m venv "$home/env"
}
"$home/env/bin/pip" install --quiet --no-index "$home"/source/ninefold-*.whl
