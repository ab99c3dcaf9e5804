import { PuzzleError, search, shuffle, solve } from "slidewise";
import "./exercise.js";

exercise({ PuzzleError, search, shuffle, solve }).then(report);
