#!/usr/bin/env bash
# Runs the server's tests as two instances on a PostgreSQL of its own, and then those that restart it
# or need nginx. On Debian it needs: apt install postgresql nginx-light openssl
set -euo pipefail
cd "$(dirname "$0")/../../.."

PATH=$PATH:/usr/sbin:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)
folder=$(mktemp -d)
port=${SAOLEI_POSTGRES_PORT:-$((20000 + RANDOM % 10000))}
as_owner=()
# PostgreSQL refuses to run as root.
if ((EUID == 0)); then
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi

# The tests kill PostgreSQL but not the machine, so they need no fsync. With it, a recovery first syncs every
# file of every test's database, which takes over a minute on a slow disk.
cat >"$folder/control" <<CONTROL
#!/bin/sh
cd / && exec ${as_owner[*]} "$(command -v pg_ctl)" "\$1" -s -w -m immediate -D "$folder/data" -l "$folder/log" \
  -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=400 -c fsync=off"
CONTROL
chmod +x "$folder/control"
trap '"$folder/control" stop || true; rm -rf "$folder"' EXIT
(cd / && "${as_owner[@]}" "$(command -v initdb)" -D "$folder/data" -U saolei -A trust -E UTF8 --no-locale >/dev/null)
"$folder/control" start

export SAOLEI_POSTGRES=postgres://saolei@127.0.0.1:$port SAOLEI_POSTGRES_CONTROL=$folder/control
cargo test --workspace --test server -- --test-threads 6 "$@"
cargo test --workspace --test server -- --test-threads 1 --ignored "$@"
