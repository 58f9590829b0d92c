#!/bin/sh
# Double-click to start Recreo on macOS. It also runs on Linux.
is_recent='const [major, minor] = process.versions.node.split(".").map(Number), v = major * 100 + minor; process.exit(v >= 2019 && v < 2100 || v >= 2202 ? 0 : 1)'
if ! node -e "$is_recent" 2>/dev/null; then
  echo "Recreo needs Node.js 20.19, or 22.2 or later. Install it from https://nodejs.org and open this file again."
  echo "Recreo necesita Node.js 20.19, o 22.2 o posterior. Descárgalo de https://nodejs.org y vuelve a abrir este archivo."
  read -r _
  exit 1
fi
cd "$(dirname "$0")/../.." || exit 1
if [ -f src/main.ts ]; then exec npm start -- --open "$@"; else exec node dist/main.js serve --open "$@"; fi
