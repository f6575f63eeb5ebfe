# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it; it moves to the project's root.
#
# Each tool is taken from PATH, else installed the usual way, else from conda-forge if micromamba is
# there. For Trunk, which takes minutes to compile, conda-forge comes first.
# Installed tools live outside the checkout, so a fresh clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${KLETKA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/kletka}"
TRUNK_VERSION=0.21.14
# It reads an unstable format, and split.js reads the loader that it writes.
WASM_SPLIT_VERSION=0.2.4
LEPTOSFMT_VERSION=0.1.33
CONDA_RUST_VERSION=1.96.0
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$PATH"

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda PROGRAM PACKAGE
from_conda() {
  have micromamba || return 1
  say "Installing $2 from conda-forge into $TOOLS"
  micromamba create -q -y -p "$TOOLS/conda/$1" -c conda-forge "$2" >&2 || return 1
  mkdir -p "$TOOLS/bin"
  ln -sf "$TOOLS/conda/$1/bin/$1" "$TOOLS/bin/$1"
}

# from_cargo CRATE ARGUMENT...
from_cargo() {
  say "Installing $1 into $TOOLS (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --force --root "$TOOLS" "$@" && hash -r
}

need_wasm_target() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Installing Rust's wasm32 target"
  have rustup && rustup target add wasm32-unknown-unknown && return
  have micromamba && micromamba create -q -y -p "$TOOLS/rust" -c conda-forge "rust=$CONDA_RUST_VERSION" \
    "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" && hash -r && return
  fail "Rust's wasm32 target is missing. Get rustup from https://rustup.rs and run: rustup target add wasm32-unknown-unknown"
}

# Trunk locks a libdeflate whose AVX-512 code GCC 16 rejects. Trunk can do without that code, so it is left out.
need_trunk() {
  local flags="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  [[ "$(trunk --version 2>/dev/null)" == "trunk ${TRUNK_VERSION%.*}."* ]] ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    CFLAGS="${CFLAGS:-} $flags" from_cargo trunk --version "$TRUNK_VERSION" --locked ||
    fail "Trunk could not be built. Put its ready-made program on PATH: https://github.com/trunk-rs/trunk/releases/tag/v$TRUNK_VERSION"
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen ||
    fail "wasm-bindgen is missing. Run: cargo install wasm-bindgen-cli --version $version"
}

# The program cannot tell its version, so Cargo's record of it is asked.
need_wasm_split() {
  { have wasm-split-cli && grep -qs "^\"wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml"; } ||
    from_cargo wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary --locked ||
    fail "wasm-split-cli $WASM_SPLIT_VERSION could not be installed into $TOOLS"
}

need_build_tools() {
  have cargo || fail "Rust is missing. Get it from https://rustup.rs"
  have node || fail "Node.js 20 or later is missing. Get it from https://nodejs.org"
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  need_wasm_split
  cargo fetch --quiet --locked
  if [[ "$(wasm-opt --help 2>/dev/null)" == *--reorder-functions-by-name* ]] || from_conda wasm-opt binaryen; then
    export TRUNK_OFFLINE=true
  elif have wasm-opt; then
    fail "$(command -v wasm-opt) is too old. Get binaryen 121 or later, or remove it so that Trunk downloads its own"
  else
    say "Trunk will download wasm-opt. If it cannot, install binaryen 121 or later with your package manager"
  fi
}

# Where there is no wasm-opt on PATH, Trunk has downloaded one by the end of a release build.
use_trunks_wasm_opt() {
  have wasm-opt && return
  local program
  for program in "${XDG_CACHE_HOME:-$HOME/.cache}"/trunk/wasm-opt-*/bin/wasm-opt \
    "$HOME"/Library/Caches/dev.trunkrs.trunk/wasm-opt-*/bin/wasm-opt; do
    [ ! -x "$program" ] || PATH="$(dirname "$program"):$PATH"
  done
  have wasm-opt || fail "wasm-opt is missing. Install binaryen 121 or later with your package manager"
}

# with_wasm_flags FLAGS COMMAND...
# Cargo takes a user's RUSTFLAGS in place of the flags in .cargo/config.toml, which turn SIMD on. The variable for the
# target is added to those flags, so the user's are moved there for this command.
with_wasm_flags() {
  local flags="${CARGO_ENCODED_RUSTFLAGS:-${RUSTFLAGS:-}} ${CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS:-} $1"
  shift
  env -u RUSTFLAGS -u CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="${flags//$'\x1f'/ }" "$@"
}

need_node_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the npm packages"
  npm ci --no-audit --no-fund
}

# Leaves CHROMIUM empty when Playwright's own browser is to be used. The headless shell, which is what Playwright's
# own is, opens a page in half the time that the whole browser takes.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    if [ -n "$name" ] && have "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  [ -z "${CHROMIUM:-}" ] || fail "CHROMIUM is set to $CHROMIUM, which is not a program"
  say "Installing Playwright's Chromium"
  npx playwright install chromium ||
    fail "Chromium is missing. Install it (apt-get install chromium), or set CHROMIUM to its path"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy ||
    fail "rustfmt or clippy is missing. Run: rustup component add rustfmt clippy"
  [ "$(leptosfmt --version 2>/dev/null)" = "leptosfmt $LEPTOSFMT_VERSION" ] ||
    from_cargo leptosfmt --version "$LEPTOSFMT_VERSION" --locked ||
    fail "leptosfmt is missing. Run: cargo install leptosfmt --version $LEPTOSFMT_VERSION --locked"
  have shellcheck || from_conda shellcheck shellcheck ||
    fail "ShellCheck is missing. Install it (apt-get install shellcheck, brew install shellcheck)"
}

# The fuzz targets are a package of their own. They start from the project's lock file, to try the same libraries.
lock_fuzz_targets() {
  [ fuzz/Cargo.lock -nt Cargo.lock ] || cp Cargo.lock fuzz/Cargo.lock
}

# libFuzzer comes as a crate of C++ sources.
need_fuzz_tools() {
  have cargo || fail "Rust is missing. Get it from https://rustup.rs"
  have "${CXX:-c++}" ||
    fail "A C++ compiler is missing. Install one (apt-get install g++, xcode-select --install), or set CXX to its path"
  lock_fuzz_targets
}

# Firefox and WebKit are optional: the tests in one that is missing are skipped.
find_other_browsers() {
  FIREFOX="${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}"
  WEBKIT_DRIVER="${WEBKIT_DRIVER:-$(if have xvfb-run; then command -v WebKitWebDriver || true; fi)}"
  export FIREFOX WEBKIT_DRIVER
  [ -n "$FIREFOX" ] || say "Firefox is not installed, so its tests will be skipped. FIREFOX sets its path"
  [ -n "$WEBKIT_DRIVER" ] || say "WebKit's tests will run only if Playwright has its own: npx playwright install webkit"
}
