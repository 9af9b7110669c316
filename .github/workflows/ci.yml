name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  CARGO_TARGET_DIR: target
  # The `rust-version` of Cargo.toml. A later clippy would bring new warnings.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, since a package needs the glibc that it was built with.
          - { system: linux, os: ubuntu-latest, container: "rust:bookworm" }
          - { system: windows, os: ubuntu-latest, argument: windows }
          - { system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      DEBFULLNAME: ${{ github.actor }}
      DEBEMAIL: ${{ github.actor_id }}+${{ github.actor }}@users.noreply.github.com
      DUILIAN_SITE: ${{ vars.DUILIAN_SITE }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.system }}
      - run: scripts/package ${{ matrix.argument }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist

  run-the-zip:
    needs: package
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: windows
      - run: 7z e duilian-*-windows.zip -r duilian.exe
      - run: ./duilian.exe check --deny-warnings levels

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
        with:
          key: web
      - run: BROWSER_PATH=$(command -v google-chrome) scripts/test web
      - run: scripts/package web
        env:
          DUILIAN_SITE: ${{ vars.DUILIAN_SITE }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/web

  publish-the-site:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: [test, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
