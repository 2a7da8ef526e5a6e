// The call that was recorded. Where Python is at hand, its arguments can be changed.

import { button, html, VERBATIM } from "../shared/dom.js";
import { box } from "./boxes.js";

/** `submit(text)` records the call anew. Without it, the call is only shown. */
export function callBox(submit) {
  const input = html("input", { "aria-label": "Arguments", enterkeyhint: "go", ...VERBATIM });
  const watch = button("Watch", send, { "aria-label": "Watch with these arguments" });
  const element = box("call");
  let isBusy = false;

  async function send() {
    if (isBusy) return;
    isBusy = true;
    try {
      await submit(input.value);
    } finally {
      isBusy = false;
    }
  }

  const fit = () => input.style.setProperty("--length", input.value.length);
  input.addEventListener("input", fit);
  input.addEventListener("keydown", (event) => event.key === "Enter" && send());

  function load({ call, arguments: given }) {
    if (!submit || !call) return element.replaceChildren(html("samp", { title: call }, call));
    input.value = given;
    fit();
    const name = html("samp", {}, `${call.split("(")[0]}(`);
    element.replaceChildren(name, input, html("samp", {}, ")"), watch);
  }

  return { element, load };
}
