#!/bin/bash
# Installs an APK on the running emulator, and starts it twice. Python must be unpacked by the first
# start and left alone by the second, and the engine must report no error.
set -euo pipefail
package=org.whiskerworks.game
marker="/data/data/$package/files/.pythonscript/*/complete"

start() {
  adb shell am force-stop "$package"
  adb shell monkey -p "$package" -c android.intent.category.LAUNCHER 1
  for _ in $(seq 60); do
    adb shell "ls $marker" 2>/dev/null && break
    sleep 2
  done
  sleep 30
  adb shell pidof "$package"
}

adb root
adb wait-for-device
adb install -r "$1"
adb logcat -c
start
unpacked=$(adb shell "stat -c %Y $marker")
adb shell input keyevent KEYCODE_HOME
start
test "$unpacked" = "$(adb shell "stat -c %Y $marker")"
log=$(adb logcat -d -s godot:V DEBUG:F)
echo "$log"
grep -q "Godot Engine" <<<"$log"
if grep -E "ERROR|Traceback|backtrace" <<<"$log"; then exit 1; fi
