# shellcheck shell=sh disable=SC2154
# Makes the installer and the zip for Windows, on Linux.

# Java 17 archives no class from a path with a space or Japanese in it, as many a user name has.
windows_java=21.0.10

# Prints the folder of conda-forge's JDK for a platform, which is fetched once.
conda_jdk() {
  folder=${ASOBIBA_TOOLS:-$HOME/.m2/asobiba-tools}/openjdk-$2-$1
  if ! ls "$folder"/conda-meta/openjdk-*.json >/dev/null 2>&1; then
    if ! has micromamba; then
      echo "OpenJDK $2 for $1 is needed, and micromamba, which would fetch it from conda-forge, is not installed." >&2
      echo "Install micromamba, or set WINDOWS_JDK to an unpacked JDK for Windows with this machine's Java version." >&2
      return 1
    fi
    echo "Fetching OpenJDK $2 for $1 into $folder" >&2
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" --platform "$1" --no-deps --override-channels -c conda-forge "openjdk=$2" \
      >&2 </dev/null || { echo "micromamba could not fetch OpenJDK $2 for $1 from conda-forge." >&2 && return 1; }
  fi
  dirname "$(find "$folder" -type d -name jmods)"
}

feature_version() {
  sed -En 's/^JAVA_VERSION="([0-9]+).*/\1/p' "$1/release" 2>/dev/null
}

# Sets $windows_jdk, and $windows_linker to a JDK that runs here: jlink takes only modules of its own feature version.
find_windows_jdk() {
  windows_jdk=${WINDOWS_JDK:-$(conda_jdk win-64 $windows_java)}
  if [ ! -f "$windows_jdk/jmods/java.base.jmod" ] || [ ! -f "$windows_jdk/bin/java.exe" ]; then
    echo "$windows_jdk is not a JDK for Windows with a jmods folder." >&2
    return 1
  fi
  feature=$(feature_version "$windows_jdk")
  for windows_linker in "${JAVA_HOME:-}" /usr/lib/jvm/*; do
    [ ! -x "$windows_linker/bin/jlink" ] || [ "$(feature_version "$windows_linker")" != "$feature" ] || return 0
  done
  windows_linker=$(conda_jdk linux-64 "$feature")
}

draw_windows_pictures() {
  for size in 16 24 32 48 64 256; do
    rsvg-convert -w $size -h $size "$icons/asobiba.svg" >"$1/$size.png"
  done
  icotool -c -o "$1/asobiba.ico" "$1"/??.png --raw "$1/256.png"
  # Twice the size of the installer's side panel, for sharp displays.
  convert "$1/256.png" -background '#f6f1e7' -gravity center -extent 328x628 -alpha remove "BMP3:$1/side.bmp"
}

compile_launchers() {
  sed -e "s/@VERSION@/$version/" -e "s/@NUMBERS@/$(echo "${version%.*}" | tr . ,)/" "$packaging/windows/launcher.rc" |
    x86_64-w64-mingw32-windres -I "$2" -I "$packaging/windows" -O coff -o "$2/resources.o"
  folder=$1
  set -- -std=c11 -Os -s -Wall -Wextra -Werror -municode "$packaging/windows/launcher.c" "$2/resources.o"
  x86_64-w64-mingw32-gcc "$@" -mwindows -o "$folder/asobiba.exe"
  # A prompt looks for .com before .exe, so that "asobiba games" finds the one that can print.
  x86_64-w64-mingw32-gcc "$@" -DCONSOLE -o "$folder/console.exe"
  mv "$folder/console.exe" "$folder/asobiba.com"
}

package_windows() {
  windows=$work/windows
  stage win32/win32/x86_64 "$windows/asobiba"
  echo "Making the Java run-time for Windows from $windows_jdk" >&2
  link_modules "$windows/asobiba" "$windows_linker" --module-path "$windows_jdk/jmods" --add-modules jdk.crypto.mscapi
  # Random numbers come from Windows. Java's own generator first lists the network adapters, which Wine 8 cannot do.
  sed -i -e 's/^\(security.provider.[0-9]*=\)SunMSCAPI/\1SUN/;t' -e 's/^\(security.provider.1=\)SUN/\1SunMSCAPI/' \
    "$windows/asobiba/runtime/conf/security/java.security"
  # Windows 10 has its own Universal C run-time, and always prefers it.
  (cd "$windows/asobiba/runtime" && rm -f bin/api-ms-win-*.dll bin/ucrtbase.dll lib/jvm.lib && chmod -R u+w .)
  draw_windows_pictures "$windows"
  compile_launchers "$windows/asobiba" "$windows"
  (cd "$windows" && zip -qr "$dist/asobiba-$version-windows-x86_64.zip" asobiba)
  LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DNUMBERS=${version%.*}" \
    "-DPRODUCT=$windows/asobiba" "-DICON=$windows/asobiba.ico" "-DSIDE_PICTURE=$windows/side.bmp" \
    "-DOUTPUT=$dist/asobiba-$version-windows-x86_64-setup.exe" "$packaging/windows/setup.nsi"
}
