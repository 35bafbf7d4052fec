#!/bin/bash
# Builds build-windows/qixlab-VERSION-windows.zip. With --test, it then tests that under Wine.
set -euo pipefail
# shellcheck source=build.sh
source "$(dirname "$0")/build.sh"
cd "$root"

mode=${1:-}
if [ -n "$mode" ] && [ "$mode" != --test ]; then
  echo "usage: ./windows.sh [--test]" >&2
  exit 2
fi

# Change the folder's number whenever libraries.sh changes.
export QIXLAB_WINDOWS_LIBRARIES=${XDG_CACHE_HOME:-$HOME/.cache}/qixlab/windows-1

install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make icoutils librsvg2-bin retroarch-dev \
  ${mode:+"${test_packages[@]}" clang-tidy unzip wine wine64}
if [ ! -f "$QIXLAB_WINDOWS_LIBRARIES/.complete" ]; then
  echo "Building the libraries for Windows in $QIXLAB_WINDOWS_LIBRARIES" >&2
  frontend/packaging/windows/libraries.sh
  touch "$QIXLAB_WINDOWS_LIBRARIES/.complete"
fi

# HELIX is assembled on this machine.
[ -f build/CMakeCache.txt ] || configure build
build build qixlab_embed
preset=windows configure build-windows -DQIXLAB_TESTS="${mode:+ON}"
build build-windows qixlab qixlab_libretro
rm -f build-windows/*.zip
cpack --config build-windows/CPackConfig.cmake -B build-windows >/dev/null
echo "Built $(echo "$root"/build-windows/*.zip)" >&2

[ -z "$mode" ] || tests/frontend/windows/run.sh
