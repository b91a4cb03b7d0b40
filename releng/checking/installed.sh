# shellcheck shell=sh disable=SC2154
# What check-install and check-windows share. They set $root, $scratch, $data and the one person's $games.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Runs a command that must succeed, after saying what that shows.
check() {
  claim=$1
  shift
  "$@" >/dev/null || fail "$claim"
  echo "ok: $claim"
}

eventually() {
  deadline=$(($(date +%s) + 180))
  until "$@" 2>/dev/null; do
    [ "$(date +%s)" -lt "$deadline" ] || return 1
    sleep 0.3
  done
}

prints() {
  pattern=$1
  shift
  "$@" | grep -q -- "$pattern"
}

has_moves() {
  [ "$(grep -c '^move ' "$games/$1/current.asobiba")" -ge "$2" ]
}

players_files() {
  (cd "$data" && find . -path ./cache -prune -o -type f ! -name 'window.*' -exec cksum {} + | sort)
}

# Builds the game template against the released repository, as a plug-in's author would.
build_pack() {
  cp -R "$root/releng/packaging/game-template" "$scratch/game"
  unzip -q "$1"/asobiba-*-repository.zip -d "$scratch/game/asobiba-repository"
  (cd "$scratch/game" && "$root/releng/mvn" -B -q -DskipTests package >&2)
  install -m 644 "$scratch/game/pack/target/lights-out.zip" "$scratch"
}
