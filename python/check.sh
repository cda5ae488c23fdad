#!/usr/bin/env bash
# Builds the wheel, installs it in a new environment, and checks and tests it there.
# Needs Python 3.10 or later with venv.
set -euo pipefail
cd "$(dirname "$0")/.."

rm -rf target/python
python3 -m venv target/python/venv
PATH=$PWD/target/python/venv/bin:$PATH
pip install --quiet --disable-pip-version-check -r python/requirements-dev.txt
ruff format --check .
ruff check .

# The tests compare the package with the program.
[[ -n ${SAOLEI:-} ]] || cargo build --locked
maturin build --locked --profile dev --manifest-path python/Cargo.toml --out target/python
pip install --quiet --disable-pip-version-check target/python/*.whl

# Away from the source, so that only the installed package can be imported.
(cd target/python && python -m mypy.stubtest saolei._native)
cd python
mypy
pytest --quiet
