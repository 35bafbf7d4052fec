#!/bin/bash
# Tests the zip that ./windows.sh has built, unpacked where a user might put it, under a Wine of its own.
set -euo pipefail
# shellcheck source=build.sh
source "$(dirname "$0")/../../../build.sh"
cd "$root"

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
headers=(-isystem{"$library"{,/x86_64-w64-mingw32},/usr/src/googletest/google{test,mock}/include})
find core frontend tests -name '*_windows.cpp' -print0 | xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet {} -- -std=c++20 -I. -DNOMINMAX \
  -DWIN32_LEAN_AND_MEAN --target=x86_64-w64-mingw32 -nostdinc++ -isystem "$QIXLAB_WINDOWS_LIBRARIES/include" \
  "${headers[@]}" 2>&1 | { grep -v 'warnings\? generated' || true; }

build build-windows windows_tests
preset="test" configure build
build build wine_tests

zip=$(echo build-windows/qixlab-*-windows.zip)
(($(stat --format %s "$zip") < 20000000))
unzip -q "$zip" -d "$scratch"
export QIXLAB_UNPACKED="$scratch/Mes jeux préférés 雪"
mv "$scratch"/qixlab-*-windows "$QIXLAB_UNPACKED"
cp build-windows/windows_tests.exe "$QIXLAB_UNPACKED"

DISPLAY='' wineboot --init 2>/dev/null
DISPLAY='' wine "$QIXLAB_UNPACKED/windows_tests.exe" --gtest_brief=1 "$@" | cat
build/wine_tests --gtest_brief=1 "$@"
