// The positions that Undo goes back to, whether the reader or Python left them.

export function positionHistory(model, onChange) {
  const past = [];
  let current = model.get("_position");

  function go(position) {
    model.set("_position", position);
    model.save_changes();
  }

  model.on("change:_position", () => {
    const next = model.get("_position");
    // A drag of the slider passes many empty boards, and none is worth a press of Undo.
    const worthKeeping = current.queens.length > 0 || current.n === next.n;
    if (next !== current && worthKeeping) past.push(current);
    current = next;
    onChange();
  });

  return {
    go,
    canUndo: () => past.length > 0,
    undo() {
      if (past.length === 0) return;
      current = past.pop();
      go(current);
      onChange();
    },
  };
}
