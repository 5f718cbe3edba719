// How long things take, in milliseconds. The die's tumble, six hops and a capture fit into the
// two pauses of a computer's turn, so a page keeps up with the game.

export const HOP = 105;
export const LEAP = 280; // out of the yard
export const SEND_HOME = 450;
export const GLANCE = 250; // at a die that does not tumble, or a move that is about to make itself
