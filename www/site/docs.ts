// The pages of docs/, which tools/bundle/docs.mjs makes from Markdown.

import { offerMasthead } from "./parts/reading";

offerMasthead("docs");
