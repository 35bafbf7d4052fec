#!/bin/bash
# Builds the browser lab as build-web/site/index.html. docs/browser.md says what --test and --benchmark do.
set -euo pipefail
# shellcheck source=build.sh
source "$(dirname "$0")/build.sh"
cd "$root"

mode=${1:-}
case $mode in
  '' | --test | --benchmark) ;;
  *)
    echo "usage: ./web.sh [--test | --benchmark]" >&2
    exit 2
    ;;
esac

# Debian 12's Emscripten is too old for our C++20, so the toolchain is conda-forge's. Binaryen has a folder of its
# own because Emscripten's package brings one that cannot optimise its output. Change the folder's number
# whenever a version changes.
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/qixlab/web-1
compiler_packages=(emscripten=4.0.9 'nodejs>=24')
library_packages=(binaryen=121 fmt=12 nlohmann_json=3.12)
header_packages=(cairo libarchive libpng zlib)

# install_toolchain_part FOLDER PACKAGES
install_toolchain_part() {
  local folder=$toolchain/$1
  [ ! -f "$folder/.complete" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "web.sh gets Emscripten from conda-forge with micromamba, which is not on your PATH." >&2
    echo "Install it (https://mamba.readthedocs.io, one file, no root needed) and run ./web.sh again." >&2
    exit 2
  fi
  echo "Installing into $folder: ${*:2}" >&2
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >&2
  touch "$folder/.complete"
}

install_node_modules() {
  cmp -s frontend/web/package-lock.json frontend/web/node_modules/.installed && return
  # The system's npm, if there is one, knows the user's settings.
  (cd frontend/web && PATH=$PATH:$toolchain/emscripten/bin npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp frontend/web/package-lock.json frontend/web/node_modules/.installed
}

# In frontend/web, with the toolchain's Node.js, which runs TypeScript as it is.
in_web() (cd frontend/web && PATH=$toolchain/emscripten/bin:$PWD/node_modules/.bin:$PATH:$toolchain/geckodriver/bin "$@")

build_engine() (
  export PATH=$toolchain/emscripten/bin:$PATH EM_BINARYEN_ROOT=$toolchain/libraries
  emcmake cmake -S . -B build-web/engine -G Ninja --preset default -DQIXLAB_QUICK_BUILD=OFF \
    -DQIXLAB_WEB_HEADERS="$toolchain/libraries/include;$toolchain/headers/include;$toolchain/headers/include/cairo" \
    >/dev/null
  build build-web/engine qixlab_web
)

program_packages=(cmake ninja-build)
install_packages ${mode:+chromium fonts-dejavu-core}
if [ "$mode" = --test ]; then
  install_packages firefox-esr webkit2gtk-driver xvfb xauth
  install_toolchain_part geckodriver geckodriver
fi
install_toolchain_part emscripten "${compiler_packages[@]}"
install_toolchain_part libraries "${library_packages[@]}"
install_toolchain_part headers --no-deps "${header_packages[@]}"
install_node_modules
build_engine
in_web node build.ts

case $mode in
  --test)
    in_web tsc
    in_web eslint --max-warnings 0
    # The desktop program, which the page must agree with.
    [ -n "${QIXLAB_PROGRAM:-}" ] || ./run.sh --version >&2
    in_web node --test --test-concurrency=2 --test-reporter=spec 'tests/*.test.ts'
    ;;
  --benchmark) in_web node tests/benchmark.ts ;;
  *) echo "Open $root/build-web/site/index.html in a browser." ;;
esac
