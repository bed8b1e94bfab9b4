# shellcheck shell=bash
# Finds the tools that ./dev needs, and installs the missing ones: from conda-forge where micromamba
# is present, else with rustup, cargo and the system's packages. What can goes into the user's cache
# folder, so that a fresh clone installs nothing again.

WASM=wasm32-unknown-unknown
CACHE=${NINEFOLD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
# The command must be of exactly the library's version.
BINDGEN=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
export PATH="$CACHE/wasm-bindgen-$BINDGEN/bin:$CACHE/env/bin:$PATH:$HOME/.cargo/bin:$CACHE/bin:$CACHE/node/bin:$CACHE/gecko/bin"
# The Python environment of tests/platforms. It stays off the PATH, so as not to hide the user's.
export NINEFOLD_PLATFORMS=$CACHE/platforms

has() { command -v "$1" >/dev/null; }

installing() { echo "Installing $*…" >&2; }

give_up() {
  echo "$*" >&2
  exit 1
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM")" ]
}

# Installs environment.yml, if micromamba is there to do it.
from_conda() {
  has micromamba || return 1
  installing "Rust, Trunk and the linters into $CACHE/env"
  micromamba create --yes --quiet --prefix "$CACHE/env" --file environment.yml
  hash -r
}

# Installs packages of the system, by their names in Debian.
from_system() {
  installing "$@"
  if has apt-get; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  elif has brew; then
    brew install "$@"
  else
    give_up "Please install $*, then run this again."
  fi
}

# need_program PROGRAM PACKAGE…
need_program() { has "$1" || from_system "${@:2}"; }

need_site_tools() {
  if ! { has_wasm_target && has trunk; } && ! from_conda; then
    has rustup || has_wasm_target || give_up "Please install Rust with rustup, or micromamba, then run this again."
    has_wasm_target || rustup target add "$WASM"
    has trunk || cargo install --locked --root "$CACHE" trunk@^0.21
  fi
  need_program cc build-essential
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN" ]; then
    installing "wasm-bindgen $BINDGEN, which takes a few minutes"
    cargo install --quiet --root "$CACHE/wasm-bindgen-$BINDGEN" --bin wasm-bindgen "wasm-bindgen-cli@$BINDGEN"
    hash -r
  fi
}

# Runs `cargo check` on the command for another system, whose standard library it first installs.
check_for() {
  local sysroot=
  if [ ! -d "$(rustc --print target-libdir --target "$1")" ]; then
    if has micromamba; then
      local version
      version=$(rustc --version | cut -d ' ' -f 2)
      local folder=$CACHE/std-$1-$version
      [ -d "$folder/lib/rustlib/$1" ] ||
        micromamba create --yes --quiet --no-deps --prefix "$folder" --channel conda-forge "rust-std-$1=$version"
      sysroot="'--sysroot', '$folder'"
    else
      rustup target add "$1"
    fi
  fi
  cargo check --locked -p ninefold --target "$1" --config "target.$1.rustflags = [$sysroot]"
}

need_node() {
  if ! has npm; then
    if has micromamba; then
      micromamba create --yes --quiet --prefix "$CACHE/node" --channel conda-forge nodejs
    else
      from_system npm
    fi
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
}

# Whether this Python is new enough for tests/platforms, and can make a venv with pip.
is_fit_python() { "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# Open edX's SCORM player, PreTeXt with Runestone's client, ruff, mypy and maturin.
need_platforms() {
  local wanted=tests/platforms/requirements.txt installed=$NINEFOLD_PLATFORMS/requirements.txt
  # A venv stops working when the Python that made it is removed or upgraded.
  cmp -s "$wanted" "$installed" && "$NINEFOLD_PLATFORMS/bin/python" -c 'import lxml' 2>/dev/null && return
  local python=python3
  if ! is_fit_python "$python"; then
    if has micromamba; then
      python=$CACHE/python/bin/python3
      is_fit_python "$python" || micromamba create --yes --quiet --prefix "$CACHE/python" --channel conda-forge python=3.12
    elif has apt-get; then
      from_system python3-venv
    else
      from_system python3
    fi
    hash -r
    is_fit_python "$python" || give_up "Please install Python 3.11 or later, or micromamba, then run this again."
  fi
  installing "Open edX's SCORM player, PreTeXt, ruff, mypy and maturin into $NINEFOLD_PLATFORMS"
  "$python" -m venv --clear "$NINEFOLD_PLATFORMS"
  "$NINEFOLD_PLATFORMS/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile --no-deps --requirement "$wanted"
  cp "$wanted" "$installed"
}

need_linters() {
  need_site_tools
  need_node
  need_platforms
  { has shellcheck && has actionlint; } || from_conda || true
  need_program shellcheck shellcheck
  if ! has actionlint && has go; then
    GOBIN=$CACHE/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
  fi
  need_program actionlint actionlint
}

need_browsers() {
  need_site_tools
  need_node
  [ -n "${NINEFOLD_CHROMIUM:-}" ] || has chromium-browser || has google-chrome || need_program chromium chromium
  # Debian also has Chromium without its windows, in which the tests take half as long.
  if ! has chromium-headless-shell && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
    from_system chromium-headless-shell
  fi
}

# Firefox and WebKit with their WebDriver servers. Without apt, their tests are skipped.
need_other_browsers() {
  has apt-get || return 0
  has firefox || need_program firefox-esr firefox-esr
  need_program WebKitWebDriver webkit2gtk-driver
  need_program Xvfb xvfb
  has geckodriver && return
  installing "geckodriver into $CACHE/gecko"
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$CACHE/gecko" --channel conda-forge geckodriver
  else
    cargo install --quiet --root "$CACHE/gecko" geckodriver
  fi
}

# Orca, a real screen reader, and what it needs to run without a desktop. Without apt, its tests are skipped.
need_screen_reader() {
  has apt-get || return 0
  has orca && has xdotool && has dbus-daemon && has Xvfb && return
  from_system --no-install-recommends orca at-spi2-core speech-dispatcher xdotool dbus-x11 xvfb
}

# Simon Tatham's Light Up, which the benchmark compares our generator with where Debian has it.
need_rival() {
  if has apt-get && [ ! -x /usr/games/sgt-lightup ]; then from_system sgt-puzzles; fi
}
