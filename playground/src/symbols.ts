/** A digit is kept, and typed, as one of these. It is shown as a number. */
export const SYMBOLS = "123456789ABCDEFG";
export const numberOf = (symbol: string): number => SYMBOLS.indexOf(symbol) + 1;
export const symbolOf = (digit: number): string => SYMBOLS[digit - 1];
