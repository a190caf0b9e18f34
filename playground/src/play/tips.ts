// What to look for, for a player who does not know a technique by its name. The first that fits the name is taken.

const TIPS: [RegExp, string][] = [
  [/Full House/, "A row, column or box has only one empty cell."],
  [/Hidden Single/, "A digit has only one place left in some row, column or box."],
  [/Naked Single/, "A cell has only one digit left that fits."],
  [/Pointing/, "In some box, all places for a digit lie in one row or column."],
  [/Claiming/, "In some row or column, all places for a digit lie in one box."],
  [/(Naked|Locked) (Pair|Triple|Quad)/, "A few cells of a row, column or box share only as many digits as they are cells."],
  [/Hidden (Pair|Triple|Quad)/, "A few digits fit in only as many cells of a row, column or box."],
  [/Finned|Sashimi/, "One digit almost fits in the same few columns of as many rows, or the other way round."],
  [/^(X-Wing|Swordfish|Jellyfish)/, "In a few rows, one digit fits only in the same few columns, or the other way round."],
  [/Skyscraper|Kite|Turbot/, "A digit has just two places in each of two rows, columns or boxes, and one place of each see each other."],
  [/Empty Rectangle/, "In some box, a digit's places form a cross, and a line outside has just two places for it."],
  [/^ALS|Death Blossom|Sue de Coq/, "Look for groups of cells that have just one digit more than they are cells."],
  [/^XYZ?-Wing/, "One cell sees two others that have two digits each. The three cells share three digits."],
  [/^W-Wing/, "Two cells have the same two digits, and cannot both take one of them."],
  [/Rectangle|Unique|BUG/, "The puzzle has one solution, so no digits can end up where they could be swapped."],
  [/Colors|Medusa/, "Where there are just two choices, colour them in turn. One colour is true throughout."],
  [/Forcing|Nishio|Assumption|Whip|Braid/, "Suppose a digit in a cell, and follow what that forces."],
  [/Chain|AIC|Cycle|Remote Pair|Wing/, "Follow a chain of “if not this, then that”. One of its two ends must be true."],
  [/Cage Combination/, "Only some sets of digits add up to the total of a cage."],
  [/Innies|Sums/, "Each row, column and box has a known total. Take away the sums that you know."],
  [/Neighbour/, "A rule ties two cells together, so each limits the other."],
  [/Leftovers/, "Some rows or columns almost cover as many regions. The cells that stick out hold the same digits."],
  [/Clue|Required Digit/, "Think of the ways to fill a cage or line, and of what they all have in common."],
];

export function tipFor(name: string): string | undefined {
  return TIPS.find(([pattern]) => pattern.test(name))?.[1];
}
