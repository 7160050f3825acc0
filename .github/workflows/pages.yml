# Publishes dist/site. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: rustup update stable --no-self-update
      # The build puts wasm-pack and wasm-bindgen here, which takes minutes the first time.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/shadows-of-the-knight
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.js') }}
          restore-keys: tools-
      - run: npm run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
