// embed.html: one element that fills the frame, set up by the query string.

import { applyQuery } from "./site/address";

const element = document.querySelector("n-queens");
if (element) applyQuery(element, location.search);
