/** Small children tap twice. A second tap this soon would ask for help, or answer a sum, that they did not mean to. */
export const DOUBLE_TAP_MS = 400;
