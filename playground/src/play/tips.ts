// What to look for, for a player who does not know a technique by its name. The first that fits the name is taken.

const TIPS: [RegExp, string][] = [
  [/Full House/, "A row, column or box has only one empty cell."],
  [/Hidden Single/, "A digit has only one place left in some row, column or box."],
  [/Naked Single/, "A cell has only one digit left that fits."],
  [/Pointing/, "In some box, all places for a digit lie in one row or column."],
  [/Claiming/, "In some row or column, all places for a digit lie in one box."],
  [/(Naked|Locked) (Pair|Triple|Quad)/, "A few cells of a row, column or box share only as many digits as they are cells."],
  [/Hidden (Pair|Triple|Quad)/, "A few digits fit in only as many cells of a row, column or box."],
  [/Large Subset/, "Five or more cells of a row, column or box share only as many digits, or one digit fits only in as many columns of as many rows."],
  [/Kraken/, "One digit almost fits in the same few columns of as many rows, or the other way round. Chains show that its other places lead to the same."],
  [/Finned|Sashimi/, "One digit almost fits in the same few columns of as many rows, or the other way round."],
  [/^(X-Wing|Swordfish|Jellyfish)/, "In a few rows, one digit fits only in the same few columns, or the other way round."],
  [/Skyscraper|Kite|Turbot/, "A digit has just two places in each of two rows, columns or boxes, and one place of each see each other."],
  [/Empty Rectangle/, "In some box, a digit's places form a cross, and a line outside has just two places for it."],
  [/^ALS/, "An ALS, or almost locked set, is a group of cells in one row, column or box with one digit more than it has cells. Look for some that share digits."],
  [/Death Blossom/, "Each digit of one cell would leave some group of cells with only as many digits as it has cells."],
  [/Sue de Coq/, "Cells where a box and a line cross, with a few more of each, share only as many digits as they are cells."],
  [/MSLS/, "A multi-sector locked set: where some rows cross some columns, the digits that those lines can supply only just fill the cells."],
  [/SK Loop/, "Eight pairs of cells form a ring through four boxes, and have only as many digits to share as they are cells."],
  [/Exocet/, "Two cells in one line of a box hold digits that must turn up again in two cells of the neighbouring boxes."],
  [/Tridagon/, "Three digits cannot fill twelve cells on diagonals of four boxes, so one of those cells holds another digit."],
  [/Firework/, "Where a row and a column cross, some digits have only one place in each outside that box."],
  [/Broken Wing/, "The places of one digit almost form a ring of odd length. That cannot be, so one of its other places is true."],
  [/Oddagon/, "Two choices cannot take turns round a ring of odd length, so one of the candidates that break the ring is true."],
  [/BUG type/, "A bivalue universal grave: if each cell were left with just two digits, the puzzle could not have exactly one solution."],
  [/^XYZ?-Wing/, "One cell sees two others that have two digits each. The three cells share three digits."],
  [/^W-Wing/, "Two cells have the same two digits, and cannot both take one of them."],
  [/Rectangle|Unique|BUG/, "The puzzle has one solution, so no digits can end up where they could be swapped."],
  [/Colors|Medusa/, "Where there are just two choices, colour them in turn. One colour is true throughout."],
  [/Forcing|Nishio|Assumption|Whip|Braid/, "Suppose a digit in a cell, and follow what that forces."],
  [/AIC/, "An alternating inference chain: follow “if not this, then that” from one candidate to another. One of its two ends must be true."],
  [/Chain|Cycle|Remote Pair|Wing/, "Follow a chain of “if not this, then that”. One of its two ends must be true."],
  [/Cage Combination/, "Only some sets of digits add up to the total of a cage."],
  [/Innies|Sums/, "Each row, column and box has a known total. Take away the sums that you know."],
  [/Neighbour/, "A rule ties two cells together, so each limits the other."],
  [/Leftovers/, "Some rows or columns almost cover as many regions. The cells that stick out hold the same digits."],
  [/Set Equivalence/, "Two sets of rows, columns and boxes hold the same digits. So do the cells that are left where they do not overlap."],
  [/Common Rival/, "Wherever a digit goes in some row, column or box, it rules out the same candidate."],
  [/Equal Cells/, "Follow the unknown digit of one cell into other rows, columns and boxes, to a cell that must hold it too."],
  [/Clue|Required Digit/, "Think of the ways to fill a cage or line, and of what they all have in common."],
];

export const GENERAL_TIP = "Some candidates cannot all be false, and whichever of them is true, the same follows.";

export function tipFor(name: string): string | undefined {
  return TIPS.find(([pattern]) => pattern.test(name))?.[1];
}
