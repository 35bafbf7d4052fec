#!/bin/bash
# icon.sh SVG ICO
set -euo pipefail
for size in 16 32 48 256; do
  rsvg-convert --width "$size" --height "$size" --output "$2.$size.png" "$1"
done
icotool --create --output "$2" "$2".{16,32,48}.png --raw "$2.256.png"
