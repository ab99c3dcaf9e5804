import * as slidewise from "./node_modules/slidewise/dist/index.js";
import "./exercise.js";

exercise(slidewise).then((outcome) => postMessage(outcome));
