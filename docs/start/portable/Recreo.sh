#!/bin/sh
# Starts Recreo. It also takes commands: sh Recreo.sh teacher reset Ana
# It needs nothing on the PATH: "command -p" finds the system's own tools.
case $0 in
  */*) program=${0%/*}/program ;;
  *) program=./program ;;
esac
node=$program/node
if [ ! -f "$node" ]; then
  echo "Unzip the whole folder first, and keep this file beside \"program\"."
  echo "Primero descomprime toda la carpeta, y deja este archivo junto a «program»."
  exit 1
fi

# macOS marks every file of a download. Whoever has allowed this script means to run the program beside it too.
if [ -x /usr/bin/xattr ] && /usr/bin/xattr -p com.apple.quarantine "$node" >/dev/null 2>&1; then
  /usr/bin/xattr -dr com.apple.quarantine "$program"
fi

# Some unzippers drop the permission to run, and a FAT stick cannot hold it.
[ -x "$node" ] || command -p chmod +x "$node" 2>/dev/null
if [ ! -x "$node" ]; then
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/recreo
  command -p mkdir -p "$cache" || exit 1
  command -p cmp -s "$node" "$cache/node" || command -p cp -f "$node" "$cache/node" || exit 1
  node=$cache/node
  command -p chmod +x "$node"
fi
exec "$node" "$program/dist/portable.js" "$@"
