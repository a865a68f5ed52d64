// What the monkey has to hand.

const words = (text) => text.split(" ");

export const LOCAL_SEARCHES = words(
  "min-conflicts hill-climbing annealing genetic genetic-textbook",
);

const ALGORITHMS = [
  ...words("backtracking lookup-arrays bitmask brute-force permutations forward-checking ac3"),
  ...words("branch-and-bound no-diagonal-check no-undo"),
  ...LOCAL_SEARCHES,
];

export const POSITIONS = [0, 1, 2, 7, 40, 283, 982, 5000, 17_868, 1e9, 2 ** 53, 1e30];

/** Values that are right on their own, though they may not suit the other options. */
export const OPTIONS = {
  v: [1],
  mode: words("watch predict play compare counts giant"),
  size: [1, 2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 12, 13, 31, 32, "1,000"],
  algorithm: ALGORITHMS,
  versus: ALGORITHMS,
  clock: words("queens events"),
  stop: words("all first"),
  order: words("in-order fewest-first"),
  seed: [0, 2, 7, 2 ** 32 - 1],
  pins: ["", "0,0", "1,0 3,1", "0,0 1,1", "0,1 2,1", "1,0 3,1 0,2 2,3", [{ row: 2, col: 2 }]],
  blocked: ["", "0,0", "0,1 1,1 2,1 3,1", [{ row: 1, col: 2 }]],
  start: ["0", "0 0 0 0", "1 3 0 2", "1111;2413;4444", [0, 1, 2, 3, 4, 5, 6, 7]],
  sideways: [0, 3, 1000],
  restarts: [0, 2, 1000],
  temperature: [0.01, 2.5, 1000],
  cooling: [0.5, 0.99, 0.9999],
  population: [2, 3, 200],
  mutation: [0, 0.5, 1],
  at: POSITIONS,
  until: POSITIONS,
  view: ["0 0 0", "3 5 9", "900 900 40", "0 0 99999999999999999999"],
  speed: [0.25, 4, 60, 5000, 1e30, "max"],
  autoplay: [true, false],
  loop: [true, false],
  controls: words("full full minimal none"),
  panels: ["none", "tree", "code state", "solutions", "code state tree solutions"],
  theme: words("auto light dark"),
  labels: [0, 1, "chess"],
  fill: words("columns rows"),
};

/** Values that are wrong nearly everywhere. */
export const NONSENSE = [
  ...[-1, 8.5, 1e-9, 2 ** 32, NaN, Infinity, true, undefined, {}, [[]], [null], [{ row: -1 }]],
  ...["", " ", "eight", "99,99", "1,,2", "<b>", "♛", "\ud800", "\0", "9".repeat(400)],
];

export const PASTES = [
  ...["1 3 0 2", "[2, 4, 1, 3]", ".Q..\n...Q\nQ...\n..Q.", "QQ\nQQ", "Q7/8/8/8/8/8/8/7Q"],
  ...["a1 b3 h8", "(0, 1), (31, 31)", "[1, 3, ...", "Q.\n.", "3", "47"],
];

export const KEYS = [" ", ...words("ArrowLeft ArrowRight ArrowUp ArrowDown Home End Enter Escape")];

export const LANDMARKS = words("solution dead-end backtrack");
