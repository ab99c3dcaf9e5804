// Holds back the replies of the page's real worker, so that a search lasts as long as a test
// needs, however fast the machine is.

/** Call this before the page's first search. Replies then wait until they are let through. */
export async function holdReplies({ page }) {
  await page.evaluate(() => {
    const held = [];
    let allowed = 0;
    window.allowReplies = (count) => {
      allowed += Number(count);
      for (; allowed > 0 && held.length > 0; allowed--) held.shift()();
    };
    window.heldReplies = held;
    window.Worker = class extends Worker {
      set onmessage(listener) {
        super.onmessage = (event) => {
          held.push(() => listener(event));
          window.allowReplies(0);
        };
      }
    };
  });
  const allow = (count) => page.evaluate((text) => window.allowReplies(text), String(count));
  return {
    /** A search's first reply is progress, with its first answer. */
    allowOne: () => allow(1),
    allowAll: () => allow(Number.POSITIVE_INFINITY),
    untilOneIsHeld: () => page.waitForFunction(() => window.heldReplies.length > 0),
  };
}
