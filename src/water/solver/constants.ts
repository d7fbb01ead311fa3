// The WebAssembly kernel is compiled with this file too, so it holds nothing but numbers.

export const GRAVITY = 9.81;
/** In metres. Shallower water does not flow. */
export const FILM = 0.001;
/** How much of its own flow a face keeps. The rest comes from its neighbours, and damps ripples. */
export const THETA = 0.9;
/** In m²/s. Less counts as none, since processors are very slow with numbers close to zero. */
export const TRICKLE = 1e-9;
