#!/usr/bin/env bash
# Lints and type-checks the page's script, and then its tests, each of which is one program.
set -euo pipefail
export NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs # where only Debian's own Node would look

eslint --no-eslintrc --config tests/web/eslint.json --format unix tools/web tests/web
check() { tsc --noEmit --allowJs --checkJs --strict --target es2020 --moduleResolution node --typeRoots /dev/null "$@"; }
check tools/web/page/*.js
check tests/web/*.js tests/web/*.ts
