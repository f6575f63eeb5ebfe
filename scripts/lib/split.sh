#!/usr/bin/env bash
# Trunk's hook after every build: gets the tools that split.js needs, and runs it.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

need_wasm_tools
need_node_packages
[ "$TRUNK_PROFILE" != release ] || use_trunks_wasm_opt
node scripts/lib/split.js
