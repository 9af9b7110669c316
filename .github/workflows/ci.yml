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
