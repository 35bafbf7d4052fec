# shellcheck shell=bash
# What the scripts here share: getting Debian's packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

program_packages=(g++ cmake ninja-build pkg-config libarchive-dev libcairo2-dev libcli11-dev libfmt-dev libpng-dev
  libedit-dev libsdl2-dev libuv1-dev nlohmann-json3-dev zlib1g-dev fonts-dejavu-core)
# shellcheck disable=SC2034 # for the scripts that test
test_packages=(libgtest-dev libgmock-dev make mame ffmpeg xvfb xauth xdotool procps retroarch retroarch-dev)

# Installs the program's packages and the given ones, where they are missing.
install_packages() {
  local wanted=("${program_packages[@]}" "$@") missing=() package as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# configure FOLDER [CMAKE OPTIONS], from the preset named by $preset, or the default one.
configure() {
  local folder=$root/$1 generator=()
  [ -f "$folder/CMakeCache.txt" ] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" --preset "${preset:-default}" "${generator[@]}" -DQIXLAB_WERROR="${CI:+ON}" \
    "${@:2}" >/dev/null
}

# build FOLDER [TARGETS]. Standard output is left to the program.
build() {
  cmake --build "$root/$1" --parallel "$(nproc)" ${2:+--target "${@:2}"} >&2
}
