#!/bin/bash
# Installs what is missing, builds qixlab, and runs it with the given arguments.
set -euo pipefail
# shellcheck source=build.sh
source "$(dirname "$0")/build.sh"

# shellcheck disable=SC2119 # the program needs no further packages
install_packages
[ -f "$root/build/CMakeCache.txt" ] || configure build
build build qixlab
exec "$root/build/qixlab" "$@"
