import "slidewise/element";

const puzzle = document.querySelector("slide-puzzle");
window.solved = new Promise((resolve) => {
  puzzle.addEventListener("solved", ({ detail }) => resolve(detail.moves));
});
puzzle.play();
