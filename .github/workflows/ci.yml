# Tests every change. A version tag also gets a release, with the built files attached.
# To publish the site, set the repository's Pages source to "GitHub Actions" and run this workflow
# by hand with "publish" ticked.
name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish dist/ to GitHub Pages if the tests pass
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/n-queens-visualiser
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/setup/**') }}
          restore-keys: ${{ runner.os }}-
      - run: cargo xtask test
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - name: Pack the files of a release
        if: github.ref_type == 'tag'
        run: |
          test "v$(node --print 'require("./package.json").version')" = "$GITHUB_REF_NAME"
          mkdir release
          cp dist/n-queens.js dist/NOTICES.txt release
          (cd dist && zip -qr ../release/n-queens-site.zip .)
          npm pack --ignore-scripts --pack-destination release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: release
          path: release

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          cargo "+$version" check --locked --workspace --all-features
          cargo "+$version" check --locked --workspace --exclude xtask --target wasm32-unknown-unknown
          cargo "+$version" check --locked --manifest-path tools/wasm-bindgen/Cargo.toml

  release:
    if: github.ref_type == 'tag'
    needs: [test, oldest-rust]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$NOTES" ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          NOTES: See [what has changed](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/CHANGELOG.md).

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
