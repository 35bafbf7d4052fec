#!/bin/bash
# Checks that what gets installed works away from the source tree.
#
#   check.sh BUILD   installs an existing build, and builds its headers and the example against it
#   check.sh --full  clones the last commit by its git URL, builds, installs and packages it, deletes the
#                    clone, and tries the installation and the .deb; then builds the example from the URL
set -euo pipefail

source_folder=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap '[ $? = 0 ] || tail -n 40 "$work/log"; rm -rf "$work"' EXIT
touch "$work/log"

quietly() { "$@" >>"$work/log" 2>&1; }

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# $1 is an installation prefix.
check_program() (
  cd "$(mktemp -d -p "$work")"
  export HOME=$PWD XDG_CONFIG_HOME='' XDG_DATA_HOME=''
  for file in man/man6/qixlab.6 applications/qixlab.desktop icons/hicolor/scalable/apps/qixlab.svg \
    doc/qixlab/docs/playing.md; do
    [ -s "$1/share/$file" ] || fail "$file is not installed"
  done
  [[ $("$1/bin/qixlab" --version) == "qixlab "[0-9]* ]] || fail "--version"
  SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy quietly "$1/bin/qixlab" play --frames 10 --record played.replay
  grep -qx '9 -' played.replay || fail "play did not run 10 frames"
  echo 'fast qix 51,101 line 112,200 112,0' >half.txt
  [[ $("$1/bin/qixlab" profile --captures half.txt) == *22,089* ]] || fail "profile did not fill 111 x 199 pixels"
  echo "ok: plays and profiles from $1"
)

# $1 is an installation prefix, which stands for /usr.
check_core() {
  local folder
  folder=$(sed -n 's|^libretro_directory = "/usr/\(.*\)"|\1|p' /etc/retroarch.cfg 2>/dev/null) || true
  if [ -z "$folder" ] && [ -z "${CI:-}" ]; then
    echo "skipped: the libretro core, for want of Debian's RetroArch"
    return
  fi
  [ -s "$1/$folder/qixlab_libretro.so" ] || fail "the libretro core is not where RetroArch looks: $folder"
  echo "ok: RetroArch would find the core in $1"
}

# $1 is a qixlab program, and the rest are options that tell the example where the libraries are.
check_example() (
  cd "$(mktemp -d -p "$work")"
  cp -r "$source_folder/docs/examples/library" example
  quietly cmake -S example -B . "${@:2}"
  quietly cmake --build . --parallel 2 --target count_cycles take_screenshot
  # By the data sheet: LDA 2, LDB 2, MUL 11.
  [ "$(./count_cycles)" = "6 x 7 = 42 in 15 cycles" ] || fail "count_cycles"
  ./take_screenshot
  printf '120 coin1\n126 -\n' >coin.replay
  "$1" run --replay coin.replay --frames 300 --screenshot expected.png
  cmp helix.png expected.png || fail "take_screenshot differs from qixlab run"
  echo "ok: the example builds and runs with ${*:2}"
)

# $1 is an installation prefix.
check_libraries() (
  cd "$(mktemp -d -p "$work")"
  local headers=$1/include/qixlab private
  find "$headers" -name '*.h' -printf '#include "%P"\n' >every_header.cpp
  quietly "${CXX:-c++}" -std=c++20 -fsyntax-only -I "$headers" every_header.cpp || fail "a header needs a private one"
  for private in hardware scheduler processor_bus sound_cpu; do
    [ -e "$source_folder/core/board/$private.h" ] || fail "there is no $private.h to look for"
    [ ! -e "$headers/core/board/$private.h" ] || fail "$private.h is installed"
  done
  quietly cmake -S "$source_folder/tests/frontend/packaging" -B . -G "Unix Makefiles" -DCMAKE_PREFIX_PATH="$1"
  quietly cmake --build .
  ./board_alone || fail "board_alone"
  ! grep -E 'lib(archive|png|z|fmt)[.0-9]' CMakeFiles/board_alone.dir/link.txt || fail "the board needs a library"
  echo "ok: the headers are complete, and the board needs no library, in $1"
)

check_packages() {
  local depends
  depends=$(dpkg-deb --field "$work"/debs/qixlab_*.deb Depends)
  for package in libsdl2 libcairo2 libarchive libfmt libpng fonts-dejavu-core; do
    [[ $depends == *$package* ]] || fail "the .deb does not depend on $package"
  done
  quietly apt-get install --simulate "$work"/debs/*.deb
  for deb in "$work"/debs/*.deb; do dpkg-deb --extract "$deb" "$work/root"; done
  check_program "$work/root/usr"
  check_core "$work/root/usr"
  check_example "$work/root/usr/bin/qixlab" -DCMAKE_PREFIX_PATH="$work/root/usr"
}

[ $# = 1 ] || fail "usage: check.sh BUILD, or check.sh --full"
if [ "$1" = --full ]; then
  quietly git clone "file://$source_folder" "$work/clone"
  quietly cmake -S "$work/clone" -B "$work/clone/build"
  quietly cmake --build "$work/clone/build" --parallel 2
  quietly cmake --install "$work/clone/build" --prefix "$work/prefix"
  quietly cpack --config "$work/clone/build/CPackConfig.cmake" -B "$work/debs"
  rm -rf "$work/clone"
  check_packages
  check_example "$work/prefix/bin/qixlab" -DQIXLAB_GIT_URL="file://$source_folder"
else
  quietly cmake --install "$1" --prefix "$work/prefix"
fi
check_program "$work/prefix"
check_core "$work/prefix"
check_libraries "$work/prefix"
check_example "$work/prefix/bin/qixlab" -DCMAKE_PREFIX_PATH="$work/prefix"
