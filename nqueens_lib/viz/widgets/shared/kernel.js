// In Jupyter, a widget can put a question to its Python half.

/** Resolve to the kernel's answer about a text, unless `signal` aborts first. */
export function askKernel(model, text, signal) {
  const id = Math.random(); // Every view of this widget hears every answer.
  return new Promise((resolve, reject) => {
    function hear(reply) {
      if (reply.id !== id) return;
      model.off("msg:custom", hear);
      resolve(reply.answer);
    }
    model.on("msg:custom", hear);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", hear);
      reject(signal.reason);
    });
    model.send({ id, text });
  });
}
