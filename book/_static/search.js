// Sphinx finds the pages that have the query's words. This puts first those that have them as a
// phrase, gives each hit an excerpt of prose, and lands it on its match.
(() => {
  const NOT_PROSE = ".headerlink, script, style, svg, [data-nq], div.math";
  const SYMBOLS = { times: "×", cdot: "·", le: "≤", ge: "≥", approx: "≈", ne: "≠", log: "log" };
  const EXCERPT = 240;

  /** Match any word that Sphinx's index would take for one of the query's. */
  function patternFor(query) {
    const stemmer = new window.Stemmer();
    const words = window.splitQuery(query.toLowerCase());
    const telling = words.filter((word) => !window.stopwords.includes(word));
    // A stem may end in a letter that its word lacks, as "copi" does.
    const stem = (word) => stemmer.stemWord(word).replace(/(?<=..)[ie]$/, "");
    const stems = (telling.length ? telling : words).map((word) => `${word}|${stem(word)}`);
    return new RegExp(`(?<![\\p{L}\\p{N}])(?:${stems.join("|")})[\\p{L}\\p{N}]*`, "giu");
  }

  /** Match the query with its symbols, however it is spaced: `x&-x`, or "N-Queens" for "n queens". */
  function phraseFor(query) {
    const pieces = query.match(/[\p{L}\p{N}_]+|[^\s-]/gu);
    const isWord = (piece = "") => /[\p{L}\p{N}_]/u.test(piece);
    const spaced = pieces.map((piece, at) => {
      const gap = at === 0 ? "" : isWord(piece) && isWord(pieces[at - 1]) ? "[\\s-]+" : "[\\s-]*";
      return gap + piece.replace(/[$()*+./?[\\\]^{|}]/, "\\$&");
    });
    return new RegExp(`(?<![\\p{L}\\p{N}])${spaced.join("")}`, "giu");
  }

  /** The library's reference comes last, unless the query is one of its names. */
  function scorer(query) {
    const phrase = phraseFor(query);
    const name = `.${query.trim().split(".").pop().replace("()", "")}`;
    const asCode = /[._(]/.test(query) ? 100 : 0;
    return ([page, title, anchor, , score]) => {
      if (page.endsWith("/reference")) return score + (title.endsWith(name) ? asCode : -100);
      const count = window.searchText[page].match(phrase)?.length ?? 0;
      return score + (anchor ? 10 : 0) + 5 * Math.log2(1 + count);
    };
  }

  /** Wrap the matches below an element in marks, and return those. */
  function mark(root, pattern) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const readable = texts.filter((text) => !text.parentElement.closest(`${NOT_PROSE}, .math`));
    return readable.flatMap((text) => {
      const marks = [...text.data.matchAll(pattern)].reverse().map((match) => {
        const range = new Range();
        range.setStart(text, match.index);
        range.setEnd(text, match.index + match[0].length);
        const element = document.createElement("mark");
        range.surroundContents(element);
        return element;
      });
      return marks.reverse();
    });
  }

  function withoutTex(formula) {
    return formula
      .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
      .replace(/\\([a-z]+)/gi, (_, name) => SYMBOLS[name] ?? "")
      .replace(/\\.|[{}]/g, "");
  }

  function excerpt(html, query, anchor) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const part = page.getElementById(anchor.slice(1)) ?? page.querySelector("article.bd-article");
    for (const noise of part.querySelectorAll(`${NOT_PROSE}, h1`)) noise.remove();
    for (const math of part.querySelectorAll(".math"))
      math.textContent = withoutTex(math.textContent);
    const text = part.textContent.replace(/\s+/g, " ").trim();
    const match = phraseFor(query).exec(text) ?? patternFor(query).exec(text);
    const start = text.lastIndexOf(" ", (match?.index ?? 0) - EXCERPT / 3) + 1;
    const end = text.indexOf(" ", start + EXCERPT);
    const paragraph = document.createElement("p");
    paragraph.className = "context";
    paragraph.textContent = `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
    return paragraph;
  }

  function improveResults(results, query) {
    window.Scorer.score = scorer(query);
    // biome-ignore lint/correctness/noUndeclaredVariables: a constant of Sphinx's, not on `window`
    Search.makeSearchSummary = (html, _, anchor) => excerpt(html, query, anchor ?? "");
    const carryQuery = () => {
      for (const link of results.querySelectorAll('li > a:not([href*="?"])')) {
        link.search = new URLSearchParams({ find: query });
      }
    };
    new MutationObserver(carryQuery).observe(results, { childList: true, subtree: true });
  }

  async function land(article, query) {
    const phrases = /\W/.test(query.trim()) ? mark(article, phraseFor(query)) : [];
    const marks = phrases.length > 0 ? phrases : mark(article, patternFor(query));
    // A match in plain sight comes first, so that no answer is unfolded without need.
    const first = marks.find((match) => !match.closest("details")) ?? marks[0];
    if (!first || window.location.hash) return;
    first.closest("details")?.setAttribute("open", "");
    await window.MathJax?.startup?.promise; // Formulas and widgets move the text as they appear.
    first.scrollIntoView({ block: "center", behavior: "instant" });
  }

  const given = new URLSearchParams(window.location.search);
  const hasWords = (name) => /[\p{L}\p{N}]/u.test(given.get(name) ?? "");
  document.addEventListener("DOMContentLoaded", () => {
    const results = document.getElementById("search-results");
    if (results && hasWords("q")) improveResults(results, given.get("q"));
  });
  window.addEventListener("load", () => {
    if (hasWords("find")) land(document.querySelector("article.bd-article"), given.get("find"));
  });
})();
