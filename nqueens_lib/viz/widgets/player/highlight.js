// Python source as lines of styled pieces. It only colors text, so a wrong guess does no harm.

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield`.split(/\s+/);

const TOKENS = {
  comment: /#.*/,
  string: /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  word: /[\p{L}\p{N}_]+/u,
  other: /->|,? +|[\s\S]/,
};
const TOKEN = new RegExp(
  Object.entries(TOKENS)
    .map(([kind, pattern]) => `(?<${kind}>${pattern.source})`)
    .join("|"),
  "gu",
);

function styleOf({ comment, string, word }, names) {
  if (comment) return "comment";
  if (string) return "string";
  return KEYWORDS.includes(word) ? "keyword" : names.get(word);
}

/** Return a list of `{style, text}` for each line. `names` maps some words to their styles. */
export function highlight(source, names) {
  const lines = [[]];
  for (const token of source.replace(/\r\n?/g, "\n").replaceAll("\t", "    ").matchAll(TOKEN)) {
    const style = styleOf(token.groups, names);
    for (const [index, text] of token[0].split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1).push({ style, text });
    }
  }
  return lines;
}
