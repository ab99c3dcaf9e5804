// The page's entry: makes the store, and connects each panel to it.

import { shuffle } from "slidewise";
import { openAddress } from "./address/address.js";
import { serve } from "./background.js";
import { keepOffline } from "./offline/index.js";
import { connectBoard } from "./panels/board.js";
import { connectDifficulty } from "./panels/difficulty.js";
import { connectEditor } from "./panels/editor.js";
import { connectFocusRescue } from "./panels/focus.js";
import { connectFollow } from "./panels/follow.js";
import { connectGoal } from "./panels/goal.js";
import { connectKeys } from "./panels/keys.js";
import { connectLesson } from "./panels/lesson.js";
import { connectMoveList } from "./panels/move-list.js";
import { connectOwnMoves } from "./panels/own-moves.js";
import { connectPlayer } from "./panels/player.js";
import { connectRules } from "./panels/rules.js";
import { connectScreens } from "./panels/screens.js";
import { connectShare } from "./panels/share.js";
import { connectStatus, showNotice } from "./panels/status.js";
import { connectTools } from "./panels/tools.js";
import { connectPicture } from "./picture/panel.js";
import { connectSearches } from "./searches.js";
import { errorInWords } from "./words.js";

// This script is also the worker of Scramble.
if (typeof document === "undefined") serve(shuffle);
else startPage();

function startPage(): void {
  try {
    const store = openAddress();
    connectSearches(store);
    connectFocusRescue(store);
    connectBoard(store);
    connectKeys(store);
    connectTools(store);
    connectEditor(store);
    connectGoal(store);
    connectStatus(store);
    connectPlayer(store);
    connectFollow(store);
    connectLesson(store);
    connectScreens(store);
    // After those, because it measures the room that they leave it.
    connectMoveList(store);
    connectDifficulty(store);
    connectRules(store);
    connectOwnMoves(store);
    connectShare(store);
    connectPicture(store);
    keepOffline((accept) => {
      const offers = [{ label: "Reload", accept }];
      store.show({ notice: { text: "A new version is ready. Your game will be kept.", offers } });
    });
  } catch (error) {
    showNotice({ text: `Slidewise could not start. ${errorInWords(error)}` });
  }
}
