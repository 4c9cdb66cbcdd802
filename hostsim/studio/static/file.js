// Puts the cursor on the line that a message is about.

const source = document.querySelector("textarea");
const line = Number(source?.dataset.line);
if (source && line) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  source.scrollTop = (source.scrollHeight * line) / lines.length - source.clientHeight / 2;
}

export {};
