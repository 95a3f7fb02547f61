name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # The image comes with rustup, a C compiler, Chrome and Firefox.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: rust-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: rust-${{ runner.os }}-
      # .ci/run installs packages only as root.
      - run: sudo apt-get update -qq && sudo apt-get install -qq webkit2gtk-driver xvfb fonts-wqy-microhei nginx caddy
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: bubble-bay-*.tgz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: package
      - name: Attach the package that was tested
        run: |
          package="bubble-bay-${TAG#v}.tgz"
          [ -f "$package" ] || { echo "::error::$TAG is not the version in package.json"; exit 1; }
          # A release that was made on GitHub's own page is there already.
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" "$package" --clobber
