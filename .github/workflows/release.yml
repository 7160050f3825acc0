# At a tag, publishes `knight` for each system, the npm package and the standalone scripts.
# Started by hand, it builds them and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # PowerShell would swallow the `--` that npm needs.
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/set-up
      - run: npm run build
      - name: Pack
        run: |
          mkdir build/assets
          npm pack --ignore-scripts --pack-destination build/assets
          cp dist/knight-search.js dist/solver.js dist/NOTICES.txt build/assets
      - uses: actions/upload-artifact@v7
        with:
          name: assets-web
          path: build/assets
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site

  command:
    needs: web
    strategy:
      matrix:
        include:
          - { name: linux-x64, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, os: macos-15-intel, target: x86_64-apple-darwin }
          - { name: windows-x64, os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: knight-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist/site
      - run: rustup target add "$TARGET"
      - run: npm ci --ignore-scripts
      - run: npm run release -- --site dist/site --target "$TARGET"
      - name: Have it judge its own solver
        run: build/release/knight judge --level ep2-tower --turn-ms 5000 -- build/release/knight solve
      # A bare download would lose its permission to run.
      - name: Pack
        working-directory: build/release
        run: |
          mkdir ../assets
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../assets/$NAME.zip" knight.exe NOTICES.txt
          else
            tar -czf "../assets/$NAME.tar.gz" knight NOTICES.txt
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: assets-${{ matrix.name }}
          path: build/assets

  publish:
    if: github.event_name == 'push'
    needs: [web, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: assets-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
