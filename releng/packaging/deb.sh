# shellcheck shell=sh disable=SC2154
# Makes the Debian package from a product that has its run-time.

# Prints the packages that hold the system libraries of a run-time.
runtime_needs() (
  mkdir -p "$work/shlibdeps/debian"
  cd "$work/shlibdeps" || exit
  : >debian/control
  dpkg-shlibdeps -O --warnings=0 --ignore-missing-info "-l$1/lib" "-l$1/lib/server" "$1"/lib/*.so "$1"/lib/server/*.so \
    2>log | sed 's/^shlibs:Depends=//' | grep . || { cat log >&2 && exit 1; }
)

# Prints a file of packaging/linux with its version and date filled in.
fill_in() {
  sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$(date -u +%F)/" -e "s/@TIME@/$(date -uR)/" "$packaging/linux/$1"
}

# Prints the kibibytes that a package's tree takes once it is installed, with the head start that postinst makes.
installed_size() (
  ASOBIBA_HOME=$work/deb-home ASOBIBA_JAVA_OPTS='' "$1/opt/asobiba/asobiba" -prepare >&2
  du -skc "$1/opt" "$1/usr" | tail -n 1 | cut -f1
  rm -rf "$1/opt/asobiba/cache"
)

build_deb() {
  tree=$work/deb
  mkdir -p "$tree/opt" "$tree/usr/bin" "$tree/usr/share/doc/asobiba" "$tree/DEBIAN"
  cp -R "$1" "$tree/opt/asobiba"
  ln -s /opt/asobiba/asobiba "$tree/usr/bin/asobiba"
  ln -s /opt/asobiba/licences "$tree/usr/share/doc/asobiba/licences"
  { cat "$1/licences/README.txt" && printf '\nThe GNU GPL 2 is in /usr/share/common-licenses/GPL-2.\n'; } \
    >"$tree/usr/share/doc/asobiba/copyright"
  install -D -m 644 "$packaging/linux/asobiba.desktop" "$tree/usr/share/applications/asobiba.desktop"
  install -D -m 644 "$packaging/linux/asobiba.xml" "$tree/usr/share/mime/packages/asobiba.xml"
  install -D -m 644 "$icons/asobiba.svg" "$tree/usr/share/icons/hicolor/scalable/apps/asobiba.svg"
  install -D -m 644 "$icons/asobiba.png" "$tree/usr/share/icons/hicolor/128x128/apps/asobiba.png"
  install -D -m 644 "$packaging/linux/lintian-overrides" "$tree/usr/share/lintian/overrides/asobiba"
  mkdir -p "$tree/usr/share/man/man6" "$tree/usr/share/metainfo"
  fill_in asobiba.6 | gzip -9n >"$tree/usr/share/man/man6/asobiba.6.gz"
  fill_in changelog | gzip -9n >"$tree/usr/share/doc/asobiba/changelog.gz"
  fill_in org.asobiba.Asobiba.metainfo.xml >"$tree/usr/share/metainfo/org.asobiba.Asobiba.metainfo.xml"
  # The project has chosen no licence, so the file can name none.
  if appstreamcli validate --no-net --no-color "$tree"/usr/share/metainfo/*.xml | grep '^[EW]:' |
    grep -v metadata-license-missing >&2; then
    return 1
  fi
  install "$packaging/linux/postinst" "$packaging/linux/prerm" "$tree/DEBIAN"

  needs=$(runtime_needs "$1/runtime")
  size=$(installed_size "$tree")
  fill_in control | sed -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" -e "s/@SIZE@/$size/" \
    -e "s/@RUNTIME_NEEDS@/$needs/" >"$tree/DEBIAN/control"
  (cd "$tree" && find opt usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zxz -z2 --build "$tree" "$dist" >/dev/null
  # Its Java checks would take most of the time, and only say that the jars are not in /usr/share.
  lintian --allow-root --dont-check-part languages/java --fail-on error "$dist"/asobiba_*.deb >&2
}
