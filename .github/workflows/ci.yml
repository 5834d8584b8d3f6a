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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: make ${{ matrix.goal }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make dist wheel npm MAY_INSTALL=1
      - uses: actions/upload-artifact@v4
        with:
          name: valid-plan-${{ github.ref_name }}
          if-no-files-found: error
          path: |
            target/dist/*.zip
            target/dist/*.tgz
            target/dist/python/*.whl
