# Builds, tests and packs the program for every platform. A tag such as v1.2.3 also publishes to npm.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a program needs a glibc as new as the one that it was built on.
          - { platform: linux-x64, runner: ubuntu-22.04 }
          - { platform: linux-arm64, runner: ubuntu-22.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-2025 }
          - { platform: win32-arm64, runner: windows-11-arm }
    env:
      PROGRAM: target/release/beforehand${{ startsWith(matrix.platform, 'win32') && '.exe' || '' }}
      # With the C runtime built in, Windows needs no Visual C++ Redistributable.
      RUSTFLAGS: ${{ startsWith(matrix.platform, 'win32') && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - name: Install Rust
        run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100
      - name: Test
        run: cargo test --locked
      - name: Build
        run: cargo build --locked --release
      - name: Run the conformance suite
        run: '"$PROGRAM" conformance'
      - name: Install from the tarballs and use them
        run: bash .ci/npm "$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.platform }}
          path: ${{ env.PROGRAM }}
          if-no-files-found: error

  pack:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
      - name: Pack
        run: |
          programs=()
          for program in program-*/beforehand*; do
            folder=${program%/*}
            programs+=("${folder#program-}=$program")
          done
          node npm/pack.js tarballs "${programs[@]}"
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: tarballs
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: pack
    runs-on: ubuntu-24.04
    environment: npm
    permissions:
      # For npm's trusted publishing, which needs no stored token.
      id-token: write
    steps:
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
      - name: Publish the programs, and then the launcher that needs them
        run: |
          launcher=./beforehand-${GITHUB_REF_NAME#v}.tgz
          test -f "$launcher" || { echo "The tag is not the version in Cargo.toml." && exit 1; }
          for tarball in ./beforehand-{darwin,linux,win32}-*.tgz "$launcher"; do
            npm publish --access public "$tarball"
          done
