# shellcheck shell=sh
# Makes the Java run-time that the Linux packages include.

modules=java.base,java.desktop,java.logging,java.xml,jdk.charsets,jdk.localedata,jdk.unsupported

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

link_runtime() {
  jdk=$(runtime_jdk)
  echo "Making the Java run-time from $jdk" >&2
  "$jdk/bin/jlink" --add-modules $modules --include-locales=en,ja --strip-java-debug-attributes --no-header-files \
    --no-man-pages --output "$1"
  # We use AWT only to decode pictures, and these would make the package depend on more of X11.
  rm -f "$1/lib/libawt_xawt.so" "$1/lib/libjawt.so" "$1/lib/libsplashscreen.so" "$1/bin/keytool"
  # Java's own class archive, which a head start builds on.
  "$1/bin/java" -Xshare:dump -Xlog:disable
  chmod -R u+w,go+rX "$1"
}
