# What ./dev installs where micromamba is present.
channels:
  - conda-forge
dependencies:
  - rust=1.96
  - rust-std-wasm32-unknown-unknown=1.96
  - trunk=0.21
  - binaryen
  - actionlint
  - shellcheck
