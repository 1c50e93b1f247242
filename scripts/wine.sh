#!/usr/bin/env bash
# Builds gridlab.exe on Linux, and tries `check --cmd` under Wine on MinGW-built programs in a Hangul folder.
# It needs Debian's wine and gcc-mingw-w64-x86-64-win32, and rust-src in the sysroot.
set -euo pipefail
cd "$(dirname "$0")/.."
RUSTC_BOOTSTRAP=1 cargo build -Zbuild-std --target x86_64-pc-windows-gnu
gridlab=$PWD/target/x86_64-pc-windows-gnu/debug/gridlab.exe
work=$(mktemp -d)
trap 'wineserver -k; rm -rf "$work"' EXIT
export WINEPREFIX=$work/prefix WINEPATH=$work WINEDEBUG=-all LC_ALL=C.UTF-8
x86_64-w64-mingw32-gcc -shared -o "$work/bcryptprimitives.dll" scripts/process_prng.c -ladvapi32
mkdir "$work/내 풀이"

# expect VERDICT NAME SED-SCRIPT
expect() {
  sed "$3" tests/programs/sea.c | x86_64-w64-mingw32-gcc -O2 -x c -o "$work/내 풀이/$2.exe" -
  report=$(cd "$work" && wine "$gridlab" check 17143 --cmd "내 풀이\\$2.exe" --cases 30 --json) || true
  [[ $report == *"\"verdict\":\"$1\""* ]] || { echo "$2: $report" && exit 1; }
  if pgrep -af -r R,S,D "$2\.exe|gridlab\.exe"; then echo "$2: a process is left" && exit 1; fi
  echo "$2: $1"
}
expect accepted right ''
expect wrong_answer wrong 's/dir\[i\] == 2, speed/dir[i] == 1, speed/'
expect time_limit spinning 's|/\*FIRST\*/|for (volatile int i = 0;;) i++;|'
expect time_limit parent 's|/\*TOP\*/|#include <windows.h>\n#include <process.h>|; s|/\*FIRST\*/|if (__argc == 1) _spawnl(_P_NOWAIT, _pgmptr, "parent.exe", "child", NULL); Sleep(99999);|'
expect runtime_error crashing 's|/\*LAST\*/|*(volatile int *)0 = 1;|'
[ -z "$(find "$WINEPREFIX" -name 'gridlab-*')" ] || { echo "a scratch folder is left" && exit 1; }
