// The WebAssembly kernel is compiled with this file too, so it holds nothing but numbers.

export const GRAVITY = 9.81;
/** In metres. Shallower water does not flow. */
export const FILM = 0.001;
/** How much of its own flow a face keeps. The rest comes from its neighbours, and damps ripples. */
export const THETA = 0.9;
/** In m²/s. Less counts as none, since processors are very slow with numbers close to zero. */
export const TRICKLE = 1e-9;
/**
 * In rapid flow a flood wave outruns the scheme's own waves, and an even flow breaks into surges.
 * So inertia is divided by this many times the Froude number's square, between 1 and the most.
 * Steady flows stay as they are. At 2 or more, the time step itself starts to ring.
 */
export const AGILITY_BY_FROUDE = 1.5;
export const MOST_AGILITY = 8.0;
