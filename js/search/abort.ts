// Lets any number of calls hear one signal. Node warns of a leak at its eleventh listener.

const listeners = new WeakMap<EventTarget, Set<() => void>>();

/** Calls `listener` if `signal` aborts, until the function that it returns is called. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const all = listeners.get(signal) ?? new Set();
  listeners.set(signal, all.add(listener));
  if (all.size === 1) signal.addEventListener("abort", tellAll);
  return () => {
    if (all.delete(listener) && all.size === 0) signal.removeEventListener("abort", tellAll);
  };
}

function tellAll(this: EventTarget): void {
  for (const listener of listeners.get(this) ?? []) listener();
}
