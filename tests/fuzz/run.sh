#!/bin/bash
# run.sh BUILD SECONDS: runs each fuzzer that long, from a fixed seed and from sample files of its format.
set -euo pipefail
cd "$(dirname "$0")/../.."

samples() {
  case $1 in
    assembler) echo roms_free/diagnostics/*.asm roms_free/diagnostics/kit/*.inc tests/fixtures/assembler_*.asm ;;
    baseline) echo tests/fixtures/profile_*.json ;;
    capture_list) echo tests/fixtures/captures_*.txt ;;
    debug_file) echo tests/fixtures/*.debug ;;
    dap_messages) echo tests/fixtures/*.dap ;;
    expression) echo tests/fixtures/*.expression ;;
    inp) echo tests/fixtures/*.inp ;;
    mng) echo tests/fixtures/*.mng ;;
    picture) echo tests/fixtures/*.png ;;
    replay) echo tests/fixtures/*.replay ;;
    rom_image) echo tests/fixtures/toolchains/*.{hex,s19} ;;
    roms) echo LICENSE ;;
    save_slot) echo tests/fixtures/*.slot ;;
    save_state) echo tests/fixtures/*.state ;;
    settings) echo tests/fixtures/settings_*.txt ;;
    symbol_file) echo tests/fixtures/*.symbols ;;
    toolchain_symbols) echo tests/fixtures/toolchains/*.{lst,map,sym} ;;
  esac
}

fuzz() {
  local build=$1 seconds=$2 name=$3
  local corpus=$build/corpus/$name
  mkdir -p "$corpus"
  samples "$name" | xargs cp -t "$corpus"
  if ! "$build/fuzz_$name" -seed=1 -max_total_time="$seconds" -timeout=20 -rss_limit_mb=1024 \
    -artifact_prefix="$build/$name-" "$corpus" >"$corpus.log" 2>&1; then
    tail -n 40 "$corpus.log"
    return 1
  fi
  echo "fuzz $name: $(tail -n 1 "$corpus.log")"
}

export -f samples fuzz
basename -s .cpp tests/fuzz/*.cpp | xargs -P "$(nproc)" -n 1 bash -ec 'fuzz "$@"' fuzz "$1" "$2"
