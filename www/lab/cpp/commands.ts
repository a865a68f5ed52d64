// The command lines, for the build's precompiled header as well as for a learner's program.

export type Dialect = "c" | "cpp";

/** The names of the learner's text, and of a header that comes before it. */
export const [SOURCE, PRELUDE] = ["program", "prelude.h"];

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Clang's driver would be one more start of a large program, so these are its front end's. */
const SHARED = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -disable-llvm-verifier
  -fno-temp-file -discard-value-names -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1
  -ferror-limit 200 -fno-caret-diagnostics -fno-spell-checking -ftrivial-auto-var-init=zero
  -fsanitize=array-bounds,integer-divide-by-zero,null,shift-exponent,signed-integer-overflow
  -fsanitize-recover=array-bounds,integer-divide-by-zero,null,shift-exponent,signed-integer-overflow
  -fsanitize-ignorelist=/usr/unchecked.txt -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS
  -D_WASI_EMULATED_GETPID -Wno-everything -internal-isystem /usr/lab`);

const C_HEADERS = words(
  "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1",
);

const DIALECTS: Record<Dialect, string[]> = {
  c: [...words("-std=gnu17"), ...C_HEADERS],
  // `try` compiles, and nothing is ever caught.
  cpp: [
    ...words(`
      -std=gnu++20 -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics
      -internal-isystem /usr/include/c++/v1`),
    ...C_HEADERS,
  ],
};

/** Contest programs read a file unless `ONLINE_JUDGE` is defined. */
const PRELUDES: Record<Dialect, string[]> = {
  c: words(`-DONLINE_JUDGE -include ${PRELUDE} -x c`),
  cpp: words(`
    -DONLINE_JUDGE -fno-validate-pch -include-pch /usr/library.pch -include ${PRELUDE} -x c++`),
};

function frontEnd(dialect: Dialect, action: string): string[] {
  return [...SHARED, ...DIALECTS[dialect], ...words(action)];
}

/** Prints the program's syntax tree as JSON. */
export function parseCommand(dialect: Dialect): string[] {
  return [...frontEnd(dialect, "-ast-dump=json"), ...PRELUDES[dialect], SOURCE];
}

/** The hooks name private members, and `parseCommand` has already held the program to the rules. */
export function compileCommand(dialect: Dialect): string[] {
  const action = "-emit-obj -fno-access-control -fstrict-flex-arrays=1 -o out";
  return [...frontEnd(dialect, action), ...PRELUDES[dialect], SOURCE];
}

/** What no library defines is imported. The stack is as large as Linux gives, and overflows into a trap. */
export function linkCommand(dialect: Dialect): string[] {
  return words(`
    wasm-ld /usr/lib/crt1-command.o /usr/lib/runtime.o ${SOURCE} -o out -L/usr/lib
    ${dialect === "cpp" ? "/usr/lib/library.o -lc++ -lc++abi" : ""} -lc-printscan-long-double -lc
    -lclang_rt.builtins -O0 --strip-all --import-undefined --stack-first -z stack-size=8388608
    --max-memory=536870912 --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free --wrap=rand
    --wrap=random`);
}

/** What the build makes once, in order, by its path under /usr. */
export const PREBUILT: Record<string, string[]> = {
  "lib/runtime.o": [...frontEnd("c", "-emit-obj -O1 -o out -x c"), "/usr/lab/runtime.c"],
  // With `-fmodules-codegen`, a program calls the header's functions without compiling them again.
  "library.pch": [
    ...frontEnd("cpp", "-emit-pch -fpch-instantiate-templates -fmodules-codegen -o out"),
    ...words("-fno-pch-timestamp -x c++-header /usr/lab/library.h"),
  ],
  "lib/library.o": [
    ...frontEnd("cpp", "-emit-obj -fno-validate-pch -building-pch-with-obj -o out"),
    ...words("-x precompiled-header /usr/library.pch"),
  ],
};
