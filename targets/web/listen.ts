type Handlers = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void };

/** Listens on the window, and returns a function that stops. */
export function listen(handlers: Handlers): () => void {
  const controller = new AbortController();
  for (const [type, handler] of Object.entries(handlers)) {
    addEventListener(type, handler as EventListener, { signal: controller.signal });
  }
  return () => controller.abort();
}
