#!/usr/bin/env bash
# Makes every icon in resources/ from icon.svg. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../resources"

mkdir -p icons
for size in 16 24 32 48 64 128 256 512; do
  rsvg-convert --width $size --height $size icon.svg --output icons/${size}x$size.png
done
# The windows' own. A larger one slows their opening.
cp icons/128x128.png icon.png
icotool --create --output icon.ico icons/{16x16,24x24,32x32,48x48,64x64}.png --raw icons/256x256.png
png2icns icon.icns icons/{16x16,32x32,128x128,256x256,512x512}.png
