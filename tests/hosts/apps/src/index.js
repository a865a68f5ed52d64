import { count } from "n-queens-visualiser";

// A worker's source is a string in the package, which a bundler must leave in working order.
count(8, { workers: 1 }).then(({ solutions }) => {
  document.querySelector("output").textContent = `${solutions} solutions`;
});
