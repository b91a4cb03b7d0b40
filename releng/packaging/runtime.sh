# shellcheck shell=sh
# Makes the Java run-time that the packages include.

# What no class names but the product needs: Shift_JIS, Japanese dates and numbers, and picture decoding.
extra_modules=jdk.charsets,jdk.localedata,jdk.unsupported,java.desktop,java.logging,java.xml

# A distribution's JDK uses that distribution's own libjpeg and the like, so what is made from it does not travel.
is_self_contained() {
  [ -x "$1/bin/jlink" ] && ! ldd "$1/lib/libjavajpeg.so" 2>&1 | grep -q 'libjpeg\.so'
}

runtime_jdk() {
  usual=${JAVA_HOME:-$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")}
  [ -z "${RUNTIME_JDK:-}" ] || { echo "$RUNTIME_JDK" && return; }
  for jdk in "$usual" /usr/lib/jvm/*; do
    if is_self_contained "$jdk" && grep -Eq '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$jdk/release"; then
      echo "$jdk" && return
    fi
  done
  echo "The packages will suit this distribution only. For others, set RUNTIME_JDK to a JDK such as Temurin." >&2
  echo "$usual"
}

# Links a run-time into a product's folder, with a JDK's tools. Further arguments go to jlink.
link_modules() (
  product=$1 tools=$2/bin
  shift 2
  modules=$("$tools/jdeps" --multi-release 17 --ignore-missing-deps -summary "$product"/plugins/*.jar |
    sed -En 's/.* -> ((java|jdk)\.[a-z.]+)$/\1,/p' | sort -u | tr -d '\n' | grep .)
  "$tools/jlink" --add-modules "$modules$extra_modules" --include-locales=en,ja --strip-java-debug-attributes \
    --no-header-files --no-man-pages --output "$product/runtime" "$@"
)

# Adds a run-time for this machine to the product in a folder.
link_runtime() {
  runtime=$1/runtime
  jdk=$(runtime_jdk)
  echo "Making the Java run-time from $jdk" >&2
  link_modules "$1" "$jdk"
  # We use AWT only to decode pictures, and these would make the package depend on more of X11.
  rm -f "$runtime/lib/libawt_xawt.so" "$runtime/lib/libjawt.so" "$runtime/lib/libsplashscreen.so"
  # Java's own class archive, for a start that has no head start.
  "$runtime/bin/java" -Xshare:dump -Xlog:disable
  chmod -R u+w,go+rX "$runtime"
}
