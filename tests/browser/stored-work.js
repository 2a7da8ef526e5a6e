// Seeded sessions of random work in two tabs, which are frames with their own copies of the modules.
// `written` is the oracle: every text that the reader wrote, less those that they gave up.
async ({ seeds, moves, hasRoom }) => {
  const task = { name: "subsets", title: "Subsets", starter: "start" };
  const lost = [];
  let checked = 0;
  let isFull = false;

  async function openTab() {
    const frame = Object.assign(document.createElement("iframe"), { src: location.href });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const tab = frame.contentWindow;
    const load = (path) => tab.eval(`import("./${path}.js")`);
    const [{ openDraft }, { downloadAnswers }, { opener }] = await Promise.all(
      ["editor/draft", "editor/answers", "practice/files"].map(load),
    );
    const { setItem } = tab.Storage.prototype;
    tab.Storage.prototype.setItem = function (...entry) {
      if (isFull) throw new Error("full");
      setItem.apply(this, entry);
    };
    tab.HTMLAnchorElement.prototype.click = () => {};
    const draft = openDraft("exercise", task);

    async function download() {
      let file = new Blob(["{}"]);
      tab.URL.createObjectURL = (blob) => (file = blob);
      downloadAnswers(document.createElement("p"));
      return file.text();
    }

    function open(text) {
      const { button, status } = opener("Open", new Map([[task.name, task]]));
      const files = [new File([text], "answers.ipynb")];
      Object.defineProperty(button.lastChild, "files", { value: files });
      button.lastChild.dispatchEvent(new Event("change"));
      return new Promise((said) => new MutationObserver(said).observe(status, { childList: true }));
    }

    return { draft, download, open, shown: task.starter };
  }

  const tabs = [await openTab(), await openTab()];
  for (let seed = 1; seed <= seeds; seed += 1) {
    let state = seed * 7919;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const pick = (items) => items[below(items.length)];
    const [written, passes, story] = [new Set(), new Set(), []];
    let count = 0;
    const fresh = () => {
      const text = `<${seed}.${(count += 1)}>`;
      written.add(text);
      return text;
    };
    const put = (tab, text, changes) => tab.draft.write((tab.shown = text), changes);
    const pass = (tab, text) => passes.add(text) && tab.draft.noteVerdict({ passed: true }, text);

    const actions = {
      // A tab may not yet have heard of the other's change, so what it shows can be old.
      edit(tab) {
        if (!passes.has(tab.shown)) written.delete(tab.shown);
        put(tab, fresh(), { typedOver: tab.shown });
      },
      hear: (tab) => (tab.shown = tab.draft.code()),
      pass: (tab) => tab.draft.isWork(tab.draft.code()) && pass(tab, tab.draft.code()),
      fail: (tab) => tab.draft.noteVerdict({ passed: false }, tab.shown),
      pastePass: (tab) => pass(tab, fresh()),
      paste: (tab) => put(tab, fresh(), { pasted: true }),
      reset: (tab) => put(tab, task.starter),
      restore: (tab) => put(tab, pick(tab.draft.versions()) ?? task.starter),
      delete(tab) {
        const text = pick(tab.draft.versions());
        written.delete(text);
        passes.delete(text);
        if (text) tab.draft.deleteVersion(text);
      },
      merge(tab) {
        const time = () => pick([1, Date.now() * 2]);
        const record = { format: 1, code: fresh(), passed: fresh(), earlier: [fresh()] };
        passes.add(record.passed);
        const records = { "exercise:subsets": { ...record, touched: time(), passedAt: time() } };
        const cells = below(2) ? [{ cell_type: "code", source: `%%judge subsets\n${fresh()}` }] : [];
        return tab.open(JSON.stringify({ cells, metadata: { nqueens: { records } } }));
      },
      reopen: async (tab) => pick(tabs).open(await tab.download()),
    };

    for (let move = 0; move < moves; move += 1) {
      isFull = !hasRoom && below(3) === 0;
      story.push(pick(Object.keys(actions)));
      await actions[story.at(-1)](pick(tabs));
      // With no room, a tab holds its work in memory.
      const holders = hasRoom ? [pick(tabs)] : tabs;
      const held = holders.flatMap(({ draft }) => [draft.code(), ...draft.versions()]);
      if (!hasRoom) held.push(JSON.stringify({ ...localStorage }));
      checked += written.size;
      const missing = [...written].filter((text) => !held.join().includes(text));
      if (missing.length > 0) return [[{ seed, story, missing }], checked];
    }

    isFull = false;
    for (const { draft } of tabs) draft.update({});
    const { cells } = JSON.parse(await tabs[0].download());
    const file = cells.map(({ source }) => source).join();
    lost.push(...[...written].filter((text) => !file.includes(text)));
    localStorage.clear();
    for (const tab of tabs) tab.shown = task.starter;
  }
  return [lost, checked];
};
