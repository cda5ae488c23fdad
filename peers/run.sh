#!/bin/sh
# Measures saolei against its peers; see docs/solver-speed.md.
# Needs Python 3 with venv, and sgt-mines (Debian's sgt-puzzles).
set -eu
cd "$(dirname "$0")"
PATH=$PATH:/usr/games
command -v sgt-mines >/dev/null || { echo "sgt-mines is missing: install sgt-puzzles" >&2; exit 1; }

cargo build --release --manifest-path ../Cargo.toml --target-dir ../target
cargo build --release --target-dir target
[ -x target/venv/bin/pip ] || python3 -m venv target/venv
target/venv/bin/pip install --quiet --disable-pip-version-check ms-toollib==1.5.20 jumanji==1.1.2 dm-tree ../python

target/release/speed ../target/release/saolei target/venv/bin/python
echo
target/release/scaling
