# Tests every change, and builds the downloads for a tag. This has been checked with actionlint, but
# has never run, and nothing has been tried on macOS.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      # Homebrew's Clang, since older versions of Apple's have no std::stop_token.
      - run: brew install ccache llvm ninja openssl@3 qt sdl2
      - run: |
          cmake --preset release -DCMAKE_CXX_COMPILER="$(brew --prefix llvm)/bin/clang++" \
            -DCMAKE_PREFIX_PATH="$(brew --prefix qt);$(brew --prefix openssl@3)"
          cmake --build --preset release

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        include:
          - kind: windows
          - kind: portable
          - kind: wheel
            pythons: 3.10 3.11 3.12 3.13
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev package ${{ matrix.kind }} ${{ matrix.pythons }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}
          path: build/packages

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Three Fronts $GITHUB_REF_NAME" ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
