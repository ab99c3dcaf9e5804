// The page's entry: makes the store, and connects each panel to it.

import { shuffle } from "slidewise";
import { openAddress } from "./address/address.js";
import { serve } from "./background.js";
import { keepOffline } from "./offline/index.js";
import { connectBoard } from "./panels/board.js";
import { connectDifficulty } from "./panels/difficulty.js";
import { connectEditor } from "./panels/editor.js";
import { connectFocusRescue } from "./panels/focus.js";
import { connectGoal } from "./panels/goal.js";
import { connectKeys } from "./panels/keys.js";
import { connectMoveList } from "./panels/move-list.js";
import { connectOwnMoves } from "./panels/own-moves.js";
import { connectPlayer } from "./panels/player.js";
import { connectRules } from "./panels/rules.js";
import { connectShare } from "./panels/share.js";
import { connectStatus, showNotice } from "./panels/status.js";
import { connectTools } from "./panels/tools.js";
import { connectPicture } from "./picture/panel.js";
import { Solver } from "./solver.js";
import { errorInWords } from "./words.js";

// This script is also the worker of Scramble.
if (typeof document === "undefined") serve(shuffle);
else startPage();

function startPage(): void {
  try {
    const store = openAddress();
    const solver = new Solver(store);
    connectFocusRescue(store);
    connectBoard(store, solver);
    connectKeys(store);
    connectTools(store, solver);
    connectEditor(store);
    connectGoal(store);
    connectStatus(store, solver);
    connectPlayer(store);
    // After the status and the player, because it measures the room that they leave it.
    connectMoveList(store);
    connectDifficulty(store);
    connectRules(store, solver);
    connectOwnMoves(store);
    connectShare(store);
    connectPicture(store, solver);
    keepOffline(() => store.set({ notice: "A new version is ready: close and reopen the page." }));
  } catch (error) {
    showNotice(`Slidewise could not start. ${errorInWords(error)}`);
  }
}
