// The variables of the running call, and those around it, with what has just changed marked.

import { html } from "../shared/dom.js";
import { titledBox } from "./boxes.js";

/** The lowest bit is on the left, where column 0 is. */
function bitCells(bits, n) {
  const cells = [...bits].map((bit, index) =>
    html("span", { "data-bit": bit, class: n && index >= n ? "nq-beyond" : null }, bit),
  );
  const beyond = n && bits.length > n ? `, and beyond the edge ${bits.slice(n)}` : "";
  const label = `Bits from the lowest: ${bits.slice(0, n ?? bits.length)}${beyond}`;
  return html("span", { class: "nq-bits", role: "img", "aria-label": label }, cells);
}

/** A list of lists wraps between its rows. */
function rowsOf(text) {
  return text.split(/(?<=[\])}], )/).map((row) => html("span", { class: "nq-phrase" }, row));
}

export function variablesView({ variables, n }) {
  const hasBits = variables.some(([, , bits]) => bits);
  const key = hasBits ? html("span", {}, "lowest bit first") : null;
  const { element, body, reveal } = titledBox("variables", "Variables", key);

  function row([name, text, bits], isChanged) {
    const value = [
      bits ? bitCells(bits, n) : null,
      html(isChanged ? "mark" : "span", {}, rowsOf(text)),
    ];
    const looks = { "data-name": name, class: isChanged ? "nq-changed" : null };
    return html("div", looks, html("dt", {}, name), html("dd", {}, value));
  }

  function draw({ locals, outer, changed }) {
    const rowOf = (at) => row(variables[at], changed.includes(variables[at][0]));
    const scopes = [locals, outer].filter((scope) => scope.length > 0);
    body.replaceChildren(...scopes.map((scope) => html("dl", {}, scope.map(rowOf))));
  }

  return { element, draw, reveal: () => reveal(".nq-changed") };
}
