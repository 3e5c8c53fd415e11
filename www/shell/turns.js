/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** Resolves in a task of its own, after all earlier callers. Work cut into turns blocks nothing. */
export function takeTurn() {
  // A message, because a timer would be throttled in a background tab.
  lastTurn = lastTurn.then(
    () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      }),
  );
  return lastTurn;
}
