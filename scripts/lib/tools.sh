# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it; it moves to the project's root.
#
# Each tool is taken from PATH, else ready-made from conda-forge (if micromamba is there) or from its makers, and else
# compiled. Installed tools live outside the checkout, so a fresh clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${KLETKA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/kletka}"
# shellcheck disable=SC2034 # The scripts that source this file use it.
TARGET="${CARGO_TARGET_DIR:-target}"
TRUNK_VERSION=0.21.14
LEPTOSFMT_VERSION=0.1.33
CONDA_RUST_VERSION=1.96.0
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$PATH"

say() { printf '\n== %d:%02d %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
host_target() { rustc -vV | sed -n 's/^host: //p'; }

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

# from_github PROGRAM ARCHIVE
# The archive's name goes on with this machine's target. A program that does not run here is removed again.
from_github() {
  local address
  address="https://github.com/$2-$(host_target).tar.gz"
  mkdir -p "$TOOLS/bin"
  rm -f "$TOOLS/bin/$1"
  curl --fail --silent --location --connect-timeout 5 "$address" | tar -xzf - -C "$TOOLS/bin" "$1" 2>/dev/null &&
    "$TOOLS/bin/$1" --version >&2 && hash -r && return
  rm -f "$TOOLS/bin/$1"
  return 1
}

# from_cargo ARGUMENT...
from_cargo() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 nice cargo install --quiet --locked --debug --force --root "$TOOLS" "$@" && hash -r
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
    from_github trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk" ||
    { say "Compiling Trunk (four minutes, once)" && CFLAGS="${CFLAGS:-} $flags" from_cargo "trunk@$TRUNK_VERSION"; } ||
    fail "Trunk could not be built. Put its ready-made program on PATH: https://github.com/trunk-rs/trunk/releases/tag/v$TRUNK_VERSION"
}

# The programs in scripts/wasm-tools are compiled again whenever their source or the lock file has changed.
need_wasm_tools() {
  local checksum
  checksum=$(cat Cargo.lock scripts/wasm-tools/src/bin/*.rs | cksum)
  [ "$(cat "$TOOLS/wasm-tools.checksum" 2>/dev/null)" = "$checksum" ] && return
  from_cargo --path scripts/wasm-tools --target-dir "$TOOLS/wasm-tools" || fail "scripts/wasm-tools could not be built"
  echo "$checksum" >"$TOOLS/wasm-tools.checksum"
}

need_rust() { have cargo || fail "Rust is missing. Get it from https://rustup.rs"; }

need_build_tools() {
  need_rust
  have node || fail "Node.js 20 or later is missing. Get it from https://nodejs.org"
  need_wasm_target
  need_trunk
  need_node_packages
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
    from_github leptosfmt "bram209/leptosfmt/releases/download/$LEPTOSFMT_VERSION/leptosfmt-$LEPTOSFMT_VERSION" ||
    { say "Compiling leptosfmt (a minute, once)" && from_cargo "leptosfmt@$LEPTOSFMT_VERSION"; } ||
    fail "leptosfmt is missing. Run: cargo install leptosfmt --version $LEPTOSFMT_VERSION --locked"
  have shellcheck || from_conda shellcheck shellcheck ||
    fail "ShellCheck is missing. Install it (apt-get install shellcheck, brew install shellcheck)"
}

# Firefox and WebKit are optional: the tests in one that is missing are skipped.
find_other_browsers() {
  FIREFOX="${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}"
  WEBKIT_DRIVER="${WEBKIT_DRIVER:-$(if have xvfb-run; then command -v WebKitWebDriver || true; fi)}"
  export FIREFOX WEBKIT_DRIVER
  [ -n "$FIREFOX" ] || say "Firefox is not installed, so its tests will be skipped. FIREFOX sets its path"
  [ -n "$WEBKIT_DRIVER" ] || say "WebKit's tests will run only if Playwright has its own: npx playwright install webkit"
}
