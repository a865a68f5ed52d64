// What is in clang's npm package, which has no licence files to tell us.

/** @type {Omit<import("./components.mjs").Component, "texts">[]} */
export const CPP_PARTS = [
  {
    name: "LLVM 22: Clang, LLD, libc++, libc++abi and compiler-rt",
    licence: "Apache-2.0",
    source: "https://codeberg.org/YoWASP/llvm-project",
    notice:
      "Copyright the LLVM Project's contributors. YoWASP ported it to WebAssembly. The licence comes\n" +
      "with the LLVM Exceptions, which only waive conditions: see https://llvm.org/LICENSE.txt",
  },
  {
    name: "wasi-libc",
    licence: "Apache-2.0 OR MIT",
    source: "https://github.com/WebAssembly/wasi-libc",
    notice:
      "Copyright the wasi-libc contributors. Its dlmalloc, by Doug Lea, is in the public domain.",
  },
  {
    name: "musl (in wasi-libc)",
    licence: "MIT",
    source: "https://musl.libc.org",
    notice: "Copyright (c) 2005-2020 Rich Felker, et al.",
  },
  {
    name: "cloudlibc (in wasi-libc)",
    licence: "BSD-2-Clause",
    source: "https://github.com/NuxiNL/cloudlibc",
    notice: "Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors.",
  },
];
