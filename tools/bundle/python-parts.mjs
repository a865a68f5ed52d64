// What is compiled into Pyodide besides CPython. Its package has no licence files to tell us.

/** Each row is a name, an SPDX licence, where its source is, and its copyright notice. */
const ROWS = [
  ["musl", "MIT", "https://musl.libc.org", "Copyright (c) 2005-2020 Rich Felker, et al."],
  [
    "libmpdec",
    "BSD-2-Clause",
    "https://www.bytereef.org/mpdecimal/",
    "Copyright (c) 2008-2024 Stefan Krah. All rights reserved.",
  ],
  [
    "Zstandard",
    "BSD-3-Clause",
    "https://github.com/facebook/zstd",
    "Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.",
  ],
  [
    "expat",
    "MIT",
    "https://github.com/libexpat/libexpat",
    "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n" +
      "Copyright (c) 2001-2025 Expat maintainers",
  ],
  [
    "libffi",
    "MIT",
    "https://github.com/libffi/libffi",
    "Copyright (c) 1996-2024 Anthony Green, Red Hat, Inc and others.",
  ],
  [
    "HACL*",
    "MIT",
    "https://github.com/hacl-star/hacl-star",
    "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\n" +
      "Copyright (c) 2022-2023 HACL* Contributors",
  ],
  [
    "mimalloc",
    "MIT",
    "https://github.com/microsoft/mimalloc",
    "Copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen",
  ],
  ["zlib", "Zlib", "https://zlib.net", "Copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler"],
  [
    "bzip2",
    "bzip2-1.0.6",
    "https://sourceware.org/bzip2/",
    "Copyright (c) 1996-2010 Julian R Seward",
  ],
  [
    "liblzma",
    "0BSD",
    "https://tukaani.org/xz/",
    "Copyright (c) The XZ Utils authors and contributors",
  ],
  ["SQLite", "blessing", "https://sqlite.org", "SQLite is in the public domain."],
  [
    "hiwire",
    "MPL-2.0",
    "https://github.com/pyodide/hiwire",
    "Copyright (c) the Pyodide contributors",
  ],
];

/** @type {Omit<import("./components.mjs").Component, "texts">[]} */
export const PYTHON_PARTS = ROWS.map(([name, licence, source, notice]) => ({
  name: `${name} (in Pyodide)`,
  licence,
  source,
  notice,
}));
