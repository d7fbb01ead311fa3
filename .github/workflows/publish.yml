name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install their own browser, Redis and nginx.
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: traces
          path: test-results
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - uses: actions/upload-artifact@v4
        with:
          name: single-file
          path: dist/inundo.html

  site:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: single-file
      # The newest is always at releases/latest/download/inundo.html.
      - run: >-
          gh release create "build-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" inundo.html
          --target "$GITHUB_SHA" --latest
          --notes "The whole app in one file. Save it anywhere and open it in a browser."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
