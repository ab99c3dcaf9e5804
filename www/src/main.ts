// The page's entry: makes the store, and connects each part of the page to it.

import { shuffle } from "slidewise";
import { connectAddress } from "./address.js";
import { connectBoardKeys } from "./board-keys.js";
import { connectBoardPointer } from "./board-pointer.js";
import { connectBoardView } from "./board-view.js";
import { connectEditor } from "./editor.js";
import { connectFocusRescue } from "./focus.js";
import { connectGoal } from "./goal.js";
import { connectMoveList } from "./move-list.js";
import { connectPicture } from "./picture.js";
import { connectPlayer } from "./player.js";
import { connectShare } from "./share.js";
import { Solver } from "./solver.js";
import { initialState } from "./state.js";
import { connectStatus, showNotice } from "./status.js";
import { Store } from "./store.js";
import { connectTools } from "./tools.js";
import { errorInWords } from "./words.js";

try {
  const store = new Store(initialState(shuffle({ width: 3 })));
  const solver = new Solver(store);
  connectAddress(store);
  connectFocusRescue(store);
  connectBoardView(store);
  connectBoardPointer(store);
  connectBoardKeys(store);
  connectTools(store, solver);
  connectEditor(store);
  connectGoal(store);
  connectStatus(store, solver);
  connectPlayer(store);
  // Last of those that draw, because it measures the room that the others leave it.
  connectMoveList(store);
  connectShare(store);
  connectPicture();
} catch (error) {
  showNotice(`Slidewise could not start. ${errorInWords(error)}`);
}
