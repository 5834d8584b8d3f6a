name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        goal: [test-source, test-host, test-python, test-platforms, test-languages, test-adoption, test-tooling, prove]
    runs-on: ubuntu-24.04
    # The tests take their compilers and emulators from Debian 12.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      # Firefox runs as root only in root's own home folder.
      - run: HOME=/root make ${{ matrix.goal }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    permissions:
      contents: write
    env:
      VALID_PLAN_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: make toolchains && make toolchains TOOLS=gh
      - run: make release
      - run: gh release create "$GITHUB_REF_NAME" target/release-files/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
