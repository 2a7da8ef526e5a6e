// What the program has printed so far, and what the call returns in the end.

import { box, titledBox } from "./boxes.js";

export function outputView({ printed, returned }) {
  const text = titledBox("printed", "Printed");
  const result = titledBox("returned", "Returns in the end");
  const boxes = [printed ? text.element : null, returned ? result.element : null];
  const characters = [...printed]; // Python counts an emoji as one character, and JavaScript as two.
  let shown = null;
  result.body.textContent = returned;

  function draw(step) {
    if (step.printed !== shown) text.body.textContent = characters.slice(0, step.printed).join("");
    shown = step.printed;
  }

  function reveal() {
    text.body.scrollTop = text.body.scrollHeight;
  }

  return { element: box("output", boxes), draw, reveal };
}
