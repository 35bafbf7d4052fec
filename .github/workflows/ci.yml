name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  DEBIAN_FRONTEND: noninteractive

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        shell: bash -l {0}

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/packages
        shell: bash -l {0}
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/packages/*.deb
            build-windows/*.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  publish:
    needs: packages
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      id-token: write
      pages: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" build/packages/*.deb build-windows/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
