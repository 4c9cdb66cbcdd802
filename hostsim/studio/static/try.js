// Takes up the last trial again, for someone who went off to change a rule and has come back.

import { inTurn, show } from "./server.js";

const board = () => document.getElementById("trial")?.dataset.board;
const keep = () => board() && sessionStorage.setItem(`trial ${board()}`, location.search);

const kept = sessionStorage.getItem(`trial ${board()}`) ?? "";
const [before, now] = [new URLSearchParams(kept), new URLSearchParams(location.search)];
const isAlike = ["players", "rules"].every((name) => before.get(name) === now.get(name));
if (kept && (!location.search || (isAlike && !now.has("moves")))) {
  history.replaceState(null, "", kept);
  inTurn(() => show());
}
keep();
document.addEventListener("shown", keep);
