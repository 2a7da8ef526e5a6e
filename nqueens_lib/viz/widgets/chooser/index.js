// The chooser in a published page: a slider over pictures that were drawn during the build.

import { controls, html, slider, statusLine } from "../shared/dom.js";
import { written } from "../shared/prose.js";

export function render({ model, el }) {
  const sizes = model.get("sizes");
  const name = model.get("name");
  const stage = html("div", { class: "nq-stage" });
  const status = statusLine();
  status.classList.add("nq-unseen");

  function show(index) {
    stage.innerHTML = model.get("pictures")[index]; // SVG from our own build
    const pictures = [...stage.querySelectorAll("[role=img]")];
    status.textContent = pictures.map((picture) => picture.getAttribute("aria-label")).join(" ");
  }

  const control = slider({
    label: `Choose ${name}`,
    min: 0,
    max: sizes.length - 1,
    value: model.get("index"),
    text: (index) => `${name} = ${written(sizes[index])}`,
    onInput: show,
  });
  el.append(controls(control.element), stage, status);
  show(model.get("index"));
}
