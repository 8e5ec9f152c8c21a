/** Has the worker fetch whatever is missing from its cache. Answers whether the app would now start with no signal. */
export async function refillCaches(): Promise<boolean> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("refill", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
