# Runs the tests and each of tools/check-platforms' checks. For a tag such as v1.1.0, it then attaches the packages
# to that release, and publishes the site to GitHub Pages, as a run by hand does too.
name: Platforms

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  list:
    runs-on: ubuntu-24.04
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: |
          names=$(tools/check-platforms --list | cut -d ' ' -f 1 | jq -Rnc '["ci", inputs]')
          echo "names=$names" >>"$GITHUB_OUTPUT"

  check:
    needs: list
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        name: ${{ fromJSON(needs.list.outputs.names) }}
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: debian:12
      options: --privileged # for the Debian roots' namespaces
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - if: matrix.name == 'ci'
        run: .ci/run
      - if: matrix.name != 'ci'
        run: tools/check-platforms "$NAME"
        env:
          NAME: ${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: |
            build/packages/*.deb
            build/windows/waka-*.zip
          if-no-files-found: ignore
      - if: matrix.name == 'ci'
        uses: actions/upload-artifact@v4
        with:
          name: package-vscode
          path: build/vscode/waka.vsix
      - if: matrix.name == 'ci'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  pages:
    needs: check
    if: startsWith(github.ref, 'refs/tags/v') || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: check
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: build
      - name: Attach the packages
        run: |
          version=${TAG#v}
          files=("build/packages/waka_${version}"_{amd64,arm64}.deb "build/windows/waka-$version-windows-x86_64.zip" build/waka.vsix)
          ls "${files[@]}"
          awk -v version="$version" '/^## / { here = $2 == version; next } here' docs/changelog.md >build/notes.md
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --notes-file build/notes.md
          gh release upload --clobber "$TAG" "${files[@]}"
