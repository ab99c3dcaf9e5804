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
    window.holdAgain = () => {
      allowed = 0;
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
    /** Holds replies back again. */
    hold: () => page.evaluate(() => window.holdAgain()),
    untilOneIsHeld: () => page.waitForFunction(() => window.heldReplies.length > 0),
  };
}

/** Makes every search end at once, as if its time were up, until the returned function is called. */
export async function cutSearchesShort({ page }) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request, ...rest) {
      const brief = request.brief && { ...request.brief, timeLimit: 0 };
      postMessage.call(this, { ...request, brief }, ...rest);
    };
    window.restoreSearches = () => {
      Worker.prototype.postMessage = postMessage;
    };
  });
  return () => page.evaluate(() => window.restoreSearches());
}
