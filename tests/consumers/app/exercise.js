// What every consumer does with the package. It neither imports nor exports, so that it loads
// in every way there is.

globalThis.exercise = async ({ PuzzleError, search, shuffle, solve }) => {
  const describe = (error) => [error instanceof PuzzleError, error.code, error.swap];
  const { moves, shortest } = await search("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15");
  const controller = new AbortController();
  const endless = search(shuffle({ width: 8, seed: 1 }), {
    timeLimit: Infinity,
    signal: controller.signal,
    onProgress: (best) => best.moves.length > best.lowerBound && controller.abort(),
  });
  return {
    abortedOnProgress: await endless.catch((error) => error.name),
    solved: solve("2 3 4 1 5 x 7 6 8"),
    refused: await Promise.resolve("2 1 3 4 5 6 7 8 x").then(solve).catch(describe),
    searched: [moves, shortest],
    refusedByWorker: await search("2 1 3 4 5 6 7 8 x").catch(describe),
  };
};

globalThis.report = (outcome) => {
  const text = JSON.stringify(outcome);
  if (typeof document === "undefined") console.log(text);
  else document.body.appendChild(document.createElement("output")).append(text);
};
