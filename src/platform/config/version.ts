/** Daemons and wrappers compare this with releases of the original, so it stays above 0.4.32. */
export const VERSION = '0.5.0';
