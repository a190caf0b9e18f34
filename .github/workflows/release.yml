# Builds the command, the wheels and the npm package. For a tag, it puts them in a draft release. See docs/releasing.md.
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

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: sudocube-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build and try the command
        run: |
          if [[ $RUNNER_OS == Linux ]]; then
            # Zig links against an old glibc, so that the command runs on systems older than this one.
            pip install cargo-zigbuild ziglang
            cargo zigbuild --release --locked --target "$TARGET.2.17"
          else
            cargo build --release --locked --target "$TARGET"
          fi
          mkdir "$NAME" dist
          cp "target/$TARGET/release/sudocube$SUFFIX" README.md LICENSE-* "$NAME"
          "$NAME/sudocube" generate --seed 1 | "$NAME/sudocube" solve -f json | "$NAME/sudocube" verify
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:3], base_dir=sys.argv[3])' \
            "dist/$NAME" "$([[ $SUFFIX ]] && echo zip || echo gztar)" "$NAME"
      - name: Build the wheel
        run: |
          pip install 'maturin[zig]>=1.16,<2'
          # Zig links against an old glibc, so that the wheel installs on old systems too.
          [[ $RUNNER_OS != Linux ]] || portable=(--zig --compatibility manylinux2014)
          maturin build --release --out dist ${portable[@]+"${portable[@]}"}
      - name: Try the wheel
        run: |
          pip install --no-index --find-links dist sudocube
          pip install numpy pytest
          pytest bindings/python/tests/test_errors.py bindings/python/tests/test_manual.py
          sudocube --version
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: '[[ $(cargo pkgid sudocube) == *@"${GITHUB_REF_NAME#v}" ]]'
      - name: Build Python's source package
        run: pipx run 'maturin>=1.16,<2' sdist --out dist
      - name: Build and try the npm package
        working-directory: bindings/js
        run: |
          npm ci --ignore-scripts
          npm run build
          node --test test/calls.test.js test/errors.test.js test/manual.test.js
          npm pack --pack-destination ../../dist
      - uses: actions/upload-artifact@v7
        with:
          name: portable
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [native, portable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
