#!/bin/bash
# Builds the outside libraries for Windows from Debian's source packages, as static archives with only the parts
# that qixlab uses. Their licences go into the same folder.
#
#   QIXLAB_WINDOWS_LIBRARIES=FOLDER libraries.sh
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$QIXLAB_WINDOWS_LIBRARIES
work=$prefix/work
packages=(cairo fmtlib libarchive libpng1.6 libsdl2 libuv1 xz-utils)
export CFLAGS=-O1 CXXFLAGS=-O1 # none of them does much in a frame
# Much of the time that a file takes goes on the vector intrinsics that windows.h includes.
quick_headers='-O1 -D_X86INTRIN_H_INCLUDED'

# apt is given lists of its own, so the system's stay as they are and root is not needed.
download() {
  local mirror codename
  # shellcheck disable=SC2016 # these are apt's variables
  read -r mirror codename < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' \
    'Label: Debian' | sort -k2 | sed -n 1p)
  mkdir -p "$work"/apt/{lists/partial,cache}
  echo "deb-src $mirror $codename main" >"$work/apt/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  for package in "${packages[@]}"; do
    mkdir "$work/$package"
    (cd "$work/$package" && "${apt[@]}" source --download-only "$package" && dpkg-source -x ./*.dsc source)
    cp "$work/$package/source/debian/copyright" "$prefix/licences/$package.txt"
  done
  # Debian's changes to pixman are a .diff.gz, which not every mirror serves, and none is for Windows.
  mkdir -p "$work/pixman/source"
  (cd "$work/pixman" && "${apt[@]}" source --tar-only pixman && tar -xf ./*.tar.* -C source --strip-components=1)
  cp "$work/pixman/source/COPYING" "$prefix/licences/pixman.txt"
  find "$work" -maxdepth 2 \( -name '*.dsc' -o -name 'pixman*.tar.*' \) -printf '%f\n' | sort \
    >"$prefix/licences/debian-sources.txt"
}

# with_cmake PACKAGE TARGET [OPTIONS]
with_cmake() {
  cmake -S "$work/$1/source" -B "$work/$1/build" -G Ninja --toolchain "$here/toolchain.cmake" \
    --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}"
  cmake --build "$work/$1/build" --parallel "$(nproc)" --target "$2"
}

# with_configure PACKAGE SUBFOLDER [OPTIONS]
with_configure() (
  cd "$work/$1/source"
  # Debian's patches leave some files newer than what was generated from them.
  find . -exec touch -d 2000-01-01 {} +
  export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
  ./configure --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix --prefix="$prefix" --disable-shared \
    --disable-dependency-tracking "${@:3}"
  make -j "$(nproc)" -C "$2" install
)

picture_and_sound() {
  CFLAGS="$quick_headers -DSDL_DISABLE_IMMINTRIN_H" with_cmake libsdl2 install -DSDL_SHARED=OFF -DSDL_TEST=OFF \
    -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_{ASSEMBLY,HAPTIC,LOCALE,OPENGL,OPENGLES,POWER,SENSOR,VULKAN}=OFF
  with_configure pixman pixman --disable-{gtk,libpng,openmp,mmx,ssse3}
  make -C "$work/pixman/source" install-pkgconfigDATA
  CFLAGS=$quick_headers with_configure cairo src CPPFLAGS=-DCAIRO_WIN32_STATIC_BUILD \
    --disable-{xlib,xcb,png,script,ps,pdf,svg,ft,fc,gobject,trace,interpreter,pthread}
}

# libarchive and libuv would install a DLL as well, so their archives are copied.
files_and_processes() {
  export CFLAGS=$quick_headers
  with_cmake fmtlib install -DFMT_{DOC,TEST}=OFF
  with_cmake libpng1.6 install -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
  with_configure xz-utils src/liblzma --disable-{nls,threads,assembler} --enable-{en,de}coders=lzma1,lzma2,x86,delta
  # One of its checks runs a program, which cannot be done here.
  with_cmake libarchive archive_static -DZLIB_WINAPI_EXITCODE{,__TRYRUN_OUTPUT}=1 \
    -DENABLE_{ACL,CAT,CNG,CPIO,ICONV,OPENSSL,TAR,TEST,WERROR,XATTR}=OFF
  cp "$work"/libarchive/source/libarchive/archive{,_entry}.h "$prefix/include"
  cp "$work/libarchive/build/libarchive/libarchive_static.a" "$prefix/lib/libarchive.a"
  with_cmake libuv1 uv_a -DLIBUV_BUILD_TESTS=OFF
  cp -r "$work"/libuv1/source/include/* "$prefix/include"
  cp "$work/libuv1/build/libuv_a.a" "$prefix/lib/libuv.a"
  cp "$work/libuv1/build/libuv.pc" "$prefix/lib/pkgconfig"
}

# Headers and fonts are the same for every system, so this one's serve.
copy_the_rest() {
  mkdir -p "$prefix"/{fonts,include,share/cmake}
  cp -r /usr/include/{CLI,nlohmann} /usr/include/libretro-common/libretro.h "$prefix/include"
  cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$prefix/fonts"
  for package in fonts-dejavu-core gcc-mingw-w64-base libcli11-dev libz-mingw-w64-dev mingw-w64-common \
    nlohmann-json3-dev; do
    cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
  done
  sed '/\*\//q' "$prefix/include/libretro.h" >"$prefix/licences/libretro.txt"
  # Debian's notices refer to these by name.
  cp /usr/share/common-licenses/{Apache-2.0,GPL-3,LGPL-2.1,MPL-1.1} "$prefix/licences"
}

# quietly JOB: its output is shown only if it fails.
quietly() {
  "$1" >"$work/$1.log" 2>&1 &
  wait $! || { tail -n 40 "$work/$1.log" | cut -c -300 >&2 && return 1; }
}

rm -rf "$prefix"
mkdir -p "$work" "$prefix/licences"
quietly download
copy_the_rest
quietly picture_and_sound &
other=$!
quietly files_and_processes
wait $other
rm -rf "$work"
