# On a tag, publishes the archives, the one file and the site. "Making a release" in docs/releasing.md has the settings.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - run: go run . lessons --check
      - run: scripts/release.sh "$VERSION"
      - run: unzip -q "dist/bplab-$VERSION-site.zip" && mv "bplab-$VERSION-site" site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - run: gh release create "$VERSION" dist/* --verify-tag --title "BP Lab $VERSION" --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
