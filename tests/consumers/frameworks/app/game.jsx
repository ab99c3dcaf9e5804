import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
// The test takes this from the manual.
import { Game } from "./recipe.tsx";

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
