# shellcheck shell=sh disable=SC2154
# Gathers the notices of everything in a product that we did not write.

write_licences() {
  mkdir "$1/licences"
  cp "$packaging/BSD-3-Clause.txt" "$1/licences"
  {
    cat "$packaging/licences.txt"
    awk -F '\t' '!/^#/ { print "  " $1 ": " $2 }' "$root/bundles/org.asobiba.app/src/org/asobiba/app/help/libraries.tsv"
  } >"$1/licences/README.txt"
  unzip -p "$1"/plugins/org.apache.felix.scr_*.jar META-INF/LICENSE >"$1/licences/Apache-2.0.txt"
  unzip -p "$1"/plugins/jakarta.annotation-api_*.jar META-INF/LICENSE.md >"$1/licences/EPL-2.0.md"
  for jar in "$1"/plugins/*.jar; do
    name=$(basename "$jar" .jar)
    unzip -Z1 "$jar" | grep -E '^(about\.html|(about_files|license)/.+|META-INF/(LICENSE|NOTICE|AL2|LGPL).*)$' |
      xargs -r unzip -q -d "$1/licences/$name" "$jar"
  done
  chmod -R u+w,go+rX,go-w "$1/licences"
  find "$1/licences" -type f -exec chmod a-x {} +
}
