// The board as the server has drawn it: where each space lies, and the deck's names for the colours.

export const { names, spaces } = JSON.parse(document.getElementById("board").textContent);

const SIDE = document.querySelector(".wheel").viewBox.baseVal.width;

/** In hundredths of the board's width, from its top left corner. */
export function centreOf(space) {
  return spaces[space].centre.map((coordinate) => 50 + (100 * coordinate) / SIDE);
}
