# shellcheck shell=sh disable=SC2119,SC2120,SC2154
# What the scripts in releng share. They set $root, then source this file.

products=$root/releng/org.asobiba.product/target/products/asobiba
built_from=$root/releng/org.asobiba.product/target/sources.cksum

# Prints the built product's launcher for this machine.
launcher() {
  case $(uname -m) in
    arm64 | aarch64) arch=aarch64 ;;
    *) arch=x86_64 ;;
  esac
  case $(uname) in
    Darwin) echo "$products/macosx/cocoa/$arch/Eclipse.app/Contents/Eclipse/asobiba" ;;
    *) echo "$products/linux/gtk/$arch/asobiba" ;;
  esac
}

# Prints a checksum of everything that goes into the product. Unlike file times, it notices a deleted file.
# It leaves out what the build itself writes, such as the libraries that it copies into a bundle's lib folder.
sources_checksum() (
  cd "$root" &&
    find pom.xml .mvn target-platform bundles features releng/building/compiler.prefs releng/org.asobiba.product \
      \( -name target -o -name bin -o -name bin_test -o -name src_test -o -name '*.tests' -o -name '.polyglot.*' \
      -o -name '.tycho-*' -o -name pom.tycho -o -name .META-INF_MANIFEST.MF -o \
      -path 'bundles/*/lib' ! -path 'bundles/*/*/lib' \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

is_built() {
  [ -x "$(launcher)" ] && [ "$(cat "$built_from" 2>/dev/null)" = "$(sources_checksum)" ]
}

# Builds the product if its sources have changed. All output goes to standard error.
build_if_changed() {
  is_built || (
    # Two commands started together must not build over each other.
    if has flock; then
      exec 9<"$root/pom.xml"
      flock 9
    fi
    is_built && exit
    echo "Building Asobiba. The first build downloads its libraries and takes a few minutes." >&2
    build_product
  )
}

# Builds the product without checks or tests. Arguments go to Maven.
build_product() {
  checksum=$(sources_checksum)
  "$root/releng/mvn" -B -q -T1C -f "$root/pom.xml" -Dmaven.test.skip=true "$@" clean package >&2 </dev/null || exit 1
  echo "$checksum" >"$built_from"
}

has() {
  command -v "$1" >/dev/null 2>&1
}

# Prints the Debian packages that the window needs and this machine lacks.
missing_for_window() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q 'libgtk-3\.so\.0' || echo libgtk-3-0
  [ -n "$(fc-list :lang=ja 2>/dev/null)" ] || echo fonts-noto-cjk
}

# Prints the Debian packages that the tests need besides, and this machine lacks.
missing_for_tests() {
  has Xvfb || echo xvfb
  has xdotool || echo xdotool
  has openbox || echo openbox
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q 'libXRes\.so\.1' || echo libxres1
  has zip || echo zip
  has unzip || echo unzip
  has dbus-run-session || echo dbus
  [ -e /usr/share/dbus-1/services/org.a11y.Bus.service ] || echo at-spi2-core
  /usr/bin/python3 -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("pyatspi"))' 2>/dev/null ||
    echo python3-pyatspi
}

missing_for_packaging() {
  has dpkg-shlibdeps || echo dpkg-dev
  has rsvg-convert || echo librsvg2-bin
  has x86_64-w64-mingw32-gcc || echo gcc-mingw-w64-x86-64-win32
  has makensis || echo nsis
  has icotool || echo icoutils
  has convert || echo imagemagick
  has lintian || echo lintian
  has appstreamcli || echo appstream
  has python3 || echo python3
  has zip || echo zip
  has unzip || echo unzip
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -q 'libasound\.so\.2' || echo libasound2
}

# Installs the given packages where apt is there and no password is needed. Otherwise names them, and fails.
install_packages() {
  [ $# -gt 0 ] || return 0
  if has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }; then
    as_root='env'
    [ "$(id -u)" = 0 ] || as_root='sudo -n env'
    echo "Installing $*" >&2
    $as_root apt-get -qq update >&2 </dev/null || true
    $as_root DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install "$@" >&2 </dev/null &&
      return 0
  fi
  echo "Some system packages are missing. On Debian or Ubuntu: sudo apt install $*" >&2
  return 1
}

# Starts a virtual display with a window manager and a session bus, and uses them until the script ends.
start_display() {
  display_files=$(mktemp -d)
  Xvfb -displayfd 3 -screen 0 1920x1200x24 -fbdir "$display_files" -nolisten tcp -noreset -nocursor \
    3>"$display_files/number" >"$display_files/log" 2>&1 &
  xvfb=$!
  trap stop_display EXIT
  trap 'exit 130' INT TERM
  await_display_file number
  DISPLAY=:$(cat "$display_files/number")
  export DISPLAY GDK_BACKEND=x11
  unset WAYLAND_DISPLAY
  # GTK's file dialogs would otherwise store their settings among the user's own.
  export GSETTINGS_BACKEND=memory
  dbus-daemon --session --nofork --print-address=3 3>"$display_files/bus" >>"$display_files/log" 2>&1 &
  bus=$!
  await_display_file bus
  DBUS_SESSION_BUS_ADDRESS=$(cat "$display_files/bus")
  export DBUS_SESSION_BUS_ADDRESS
  # Openbox ends by itself when its display does.
  READY=$display_files/ready openbox --config-file "$root/releng/checking/openbox.xml" \
    --startup "sh -c 'echo >\"\$READY\"'" >>"$display_files/log" 2>&1 &
  await_display_file ready
}

# Runs a Python script of releng/checking on a virtual display, with a scratch home. The script is given the launcher of
# the product in the folder $2, or else of the built one.
run_desktop_check() {
  if [ $# -gt 1 ]; then
    product=$(CDPATH='' cd -- "$2" && pwd)/asobiba
  else
    build_if_changed
    product=$(launcher)
  fi
  scratch=$(mktemp -d)
  export HOME="$scratch/home" XDG_RUNTIME_DIR="$scratch/run" LC_ALL=C.UTF-8
  unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME LANGUAGE NO_AT_BRIDGE AT_SPI_BUS_ADDRESS IBUS_ADDRESS
  mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
  start_display
  trap 'stop_display; rm -rf "$scratch"' EXIT
  # Debian's own Python is the one that has pyatspi.
  /usr/bin/python3 -B "$root/releng/checking/$1" "$product"
}

# Runs a Python script that uses releng/checking/driver, on a virtual display. It gets the other arguments, and the built
# product unless they name one.
run_driver() {
  script=$1
  shift
  # shellcheck disable=SC2046
  install_packages $(missing_for_window) $(missing_for_tests)
  case " $* " in *" --product"* | *" --help "*) ;; *) build_if_changed ;; esac
  export LC_ALL=C.UTF-8 NO_AT_BRIDGE=1
  start_display
  PYTHONPATH=$root/releng/checking/driver python3 -B "$script" --product "$(dirname "$(launcher)")" "$@"
}

stop_display() {
  kill "$xvfb" ${bus:+"$bus"} 2>/dev/null || true
  rm -rf "$display_files"
}

await_display_file() {
  tenths=0
  until [ -s "$display_files/$1" ]; do
    if [ $((tenths += 1)) -gt 300 ]; then
      echo "The virtual display did not start:" >&2
      cat "$display_files/log" >&2
      exit 1
    fi
    sleep 0.1
  done
}
