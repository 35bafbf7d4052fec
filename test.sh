#!/bin/bash
# Installs what is missing, builds qixlab, and checks it. docs/testing.md says what each mode covers.
set -euo pipefail
# shellcheck source=build.sh
source "$(dirname "$0")/build.sh"
cd "$root"

lint_packages=(clang-format clang-tidy shellcheck)
clang_packages=(clang libclang-rt-dev)

# run_tests FOLDER [CTEST OPTIONS]
run_tests() { ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"; }

sources() { find . \( -path './build*/*' -o -name node_modules \) -prune -o -type f \( "$@" \) -print0; }

lint() {
  sources -name '*.h' -o -name '*.cpp' | xargs -0 clang-format --dry-run --Werror
  sources -name '*.sh' -o -path './.ci/*' | xargs -0 shellcheck -x
  # What the build compiles, generated ROM bytes aside, and then the sources of other builds.
  sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json | grep -v 'embedded' |
    xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy --quiet -p build 2>&1 | { grep -v 'warnings\? generated' || true; }
  printf '%s\0' tests/fuzz/*.cpp tests/frontend/packaging/*.cpp docs/examples/library/*.cpp |
    xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet {} -- -std=c++20 -I. 2>&1 | { grep -v 'warnings\? generated' || true; }
  echo "lint: clean"
}

case ${1:-} in
  --lint)
    install_packages "${test_packages[@]}" "${lint_packages[@]}"
    preset="test" configure build
    lint
    ;;
  --fuzz)
    install_packages "${clang_packages[@]}"
    # CI's run is too short to repay optimising.
    preset=fuzz configure build-fuzz ${CI:+-DCMAKE_CXX_FLAGS=-O0}
    build build-fuzz
    tests/fuzz/run.sh build-fuzz "${2:-300}"
    ;;
  --sanitize)
    install_packages "${test_packages[@]}" "${clang_packages[@]}"
    preset=sanitize configure build-sanitize
    build build-sanitize
    LSAN_OPTIONS=suppressions=$root/tests/support/leaks.supp:print_suppressions=0 run_tests build-sanitize "${@:2}"
    ;;
  --dap)
    install_packages "${test_packages[@]}"
    command -v npm >/dev/null || install_packages npm
    preset="test" configure build
    build build qixlab
    tests/frontend/debug/client/run.sh build
    ;;
  --benchmark)
    install_packages "${test_packages[@]}"
    preset="test" configure build
    build build benchmarks
    build/benchmark_speed
    build/benchmark_profile
    build/benchmark_scaling
    build/benchmark_study
    build/benchmark_debug
    build/benchmark_check
    ;;
  *)
    if [ "${1:-}" = --full ]; then
      export QIXLAB_FULL=1
      shift
    fi
    install_packages "${test_packages[@]}"
    preset="test" configure build
    build build
    run_tests build "$@"
    ;;
esac
