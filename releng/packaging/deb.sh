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

build_deb() {
  tree=$work/deb
  mkdir -p "$tree/opt" "$tree/usr/bin" "$tree/usr/share/doc/asobiba" "$tree/DEBIAN"
  cp -R "$1" "$tree/opt/asobiba"
  ln -s /opt/asobiba/asobiba "$tree/usr/bin/asobiba"
  ln -s /opt/asobiba/licences "$tree/usr/share/doc/asobiba/licences"
  cp "$1/licences/README.txt" "$tree/usr/share/doc/asobiba/copyright"
  install -D -m 644 "$packaging/linux/asobiba.desktop" "$tree/usr/share/applications/asobiba.desktop"
  install -D -m 644 "$packaging/linux/asobiba.xml" "$tree/usr/share/mime/packages/asobiba.xml"
  install -D -m 644 "$icons/asobiba.svg" "$tree/usr/share/icons/hicolor/scalable/apps/asobiba.svg"
  install -D -m 644 "$icons/asobiba.png" "$tree/usr/share/icons/hicolor/128x128/apps/asobiba.png"
  install "$packaging/linux/postinst" "$packaging/linux/prerm" "$tree/DEBIAN"

  needs=$(runtime_needs "$1/runtime")
  sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" \
    -e "s/@SIZE@/$(du -sk "$tree" | cut -f1)/" -e "s/@RUNTIME_NEEDS@/$needs/" \
    "$packaging/linux/control" >"$tree/DEBIAN/control"
  (cd "$tree" && find opt usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zxz -z2 --build "$tree" "$dist" >/dev/null
}
