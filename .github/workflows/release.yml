# A tag such as v0.2.0 builds, tests and packs the program, the server and the Python package, and
# publishes them and the site.
# Started by hand, it only builds, tests and packs.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

env:
  # The workspace's rust-version.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container has glibc 2.35, so that the program runs on systems older than the runner.
          - { os: ubuntu-24.04, container: "buildpack-deps:jammy", name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, container: "buildpack-deps:jammy", name: linux-aarch64 }
          - { os: macos-15, name: macos-aarch64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          # With the C runtime linked in, players need not install it.
          - { os: windows-2022, name: windows-x86_64, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      PACKAGE: saolei-${{ matrix.name }}
      SERVER: saolei-server-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - name: Install rustup in the container
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace
      - run: cargo build --locked --release
      - run: cargo build --locked --release -p saolei-server
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: ${{ env.SERVER }}/site
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$(target/release/saolei --version)" = "saolei ${GITHUB_REF_NAME#v}"
      - name: Pack
        run: |
          mkdir dist "$PACKAGE"
          pack() {
            cp -R README*.md LICENSE docs "$1"
            if [[ $RUNNER_OS == Windows ]]; then
              cp "target/release/$2.exe" "$1"
              7z a "dist/$1.zip" "$1"
            else
              cp "target/release/$2" "$1"
              tar czf "dist/$1.tar.gz" "$1"
            fi
          }
          pack "$PACKAGE" saolei
          pack "$SERVER" saolei-server
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.PACKAGE }}
          path: dist/*
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      # The oldest Python that the wheel is for.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: auto
          args: --locked --release --manifest-path python/Cargo.toml --target-dir wheel-target --out dist
      - run: cargo build --locked
      - run: pip install dist/*.whl -r python/requirements-dev.txt
      - run: pytest python
      - uses: actions/upload-artifact@v7
        with:
          name: saolei-wheel-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: pip install -r python/requirements-dev.txt
      - run: maturin sdist --manifest-path python/Cargo.toml --out dist
      - run: cargo build --locked
      - run: pip install dist/*.tar.gz
      - run: pytest python
      - uses: actions/upload-artifact@v7
        with:
          name: saolei-sdist
          path: dist/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: sudo apt-get update && sudo apt-get install -y nginx-light postgresql
      # It leaves the site, built and tested, in target/site.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/site
          if-no-files-found: error

  publish-program:
    if: github.event_name == 'push'
    needs: [program, wheel, sdist, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: saolei-*
          merge-multiple: true
      - run: sha256sum saolei-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes saolei-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-site:
    if: github.event_name == 'push'
    needs: [program, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
