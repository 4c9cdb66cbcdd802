// Keeps the line about the odds like the game. The page's pulse tells when new figures have come.

import { byId } from "./notice.js";

let latest = 0;

async function glance() {
  const line = byId("glance");
  const asking = ++latest;
  if (!("wanted" in line.dataset)) return void (line.hidden = true);
  const answer = await fetch("/try/glance")
    .then((response) => response.json())
    .catch(() => null);
  if (!answer || asking !== latest) return;
  const { words, state, version, address } = answer;
  // As classes, since each showing of the page resets the line's data.
  Object.assign(line, { href: address, className: `is-${state} of-${version}`, hidden: !words });
  line.textContent = state === "old" ? `${words}…` : words;
}

document.addEventListener("shown", glance);
glance();
