// The clock of a replay.

/** A longer gap between frames means the tab was hidden, and is not made up for. */
const LONGEST_FRAME_MS = 250;

/** Calls `advance` with the steps that fall due, until the function that it returns is called. */
export function startClock(speed: () => number, advance: (steps: number) => void): () => void {
  let lastTime: number | undefined;
  let due = 0;
  const tick = (time: number) => {
    frame = requestAnimationFrame(tick);
    due += (Math.min(time - (lastTime ?? time), LONGEST_FRAME_MS) * speed()) / 1000;
    lastTime = time;
    const steps = Math.floor(due);
    due -= steps;
    if (steps > 0) advance(steps);
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}
