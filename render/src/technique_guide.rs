//! Techniques explained to a player who has never met them.
//!
//! The reference describes a whole family, for those who write strategies. A guide is about the one pattern that a
//! step bears the name of.

/// The words of the trade that a guide or the reference may use, each with its meaning.
const TERMS: [(&[&str], &str); 4] = [
    (&["pencil"], "Pencil marks are small notes of the digits that a cell can still take."),
    (&["see", "sees", "seeing"], "Two cells see each other if they share a row, a column or a box."),
    (&["house", "houses"], "A house is a row, a column or a box."),
    (&["candidate", "candidates"], "A candidate is a digit that a cell can still take."),
];

const RECTANGLE: &str = "Find four cells at the corners of a rectangle that lies in just two boxes. If all four were \
    left with the same two digits, those could be swapped, and the puzzle would have two solutions. It has only one.";

const CHAIN: &str = "If one pencil mark is wrong, another may have to be right, which makes a third wrong, and so on. \
    Follow such a chain until it ends on a mark that is right. Then its first mark or its last is right, so rule out \
    any mark that clashes with both.";

/// The names of steps, and their guide.
const GUIDES: &[(&[&str], &str)] = &[
    (
        &["FullHouse"],
        "Find a row, column or box with only one empty cell. It takes the one digit that is missing.",
    ),
    (
        &["HiddenSingle"],
        "Pick a digit, and a row, column or box that lacks it. Pass over each empty cell that sees that digit \
         elsewhere. If only one cell is left, the digit goes there.",
    ),
    (
        &["NakedSingle"],
        "Pick an empty cell, and go through the digits in its row, its column and its box. If all digits but one \
         are there, the cell takes that one.",
    ),
    (
        &["Pointing", "DirectPointing"],
        "Find a box in which all the places for a digit lie in one row. The box needs that digit, so the row gets it \
         there. Rule the digit out in the rest of the row. The same works with a column.",
    ),
    (
        &["Claiming", "DirectClaiming"],
        "Find a row or a column in which all the places for a digit lie in one box. The box gets its digit there, so \
         rule the digit out in the rest of the box.",
    ),
    (
        &["NakedPair", "LockedPair"],
        "Find two cells of a row, column or box that can take only the same two digits. One cell will take one digit, \
         and the other cell the other. So rule both digits out in the rest of that row, column or box.",
    ),
    (
        &["NakedTriple", "LockedTriple"],
        "Find three cells of a row, column or box that can take only three digits between them. A cell need not have \
         all three. These cells use the digits up, so rule them out in the rest of that row, column or box.",
    ),
    (
        &["NakedQuad"],
        "Find four cells of a row, column or box that can take only four digits between them. A cell need not have \
         all four. These cells use the digits up, so rule them out in the rest of that row, column or box.",
    ),
    (
        &["HiddenPair", "DirectHiddenPair"],
        "Find two digits that fit in only the same two cells of a row, column or box. They need both cells, so rule \
         out every other digit in those two.",
    ),
    (
        &["HiddenTriple", "DirectHiddenTriple"],
        "Find three digits that fit in only three cells of a row, column or box. A digit need not fit in all three. \
         They need all those cells, so rule out every other digit there.",
    ),
    (
        &["HiddenQuad"],
        "Find four digits that fit in only four cells of a row, column or box. A digit need not fit in all four. \
         They need all those cells, so rule out every other digit there.",
    ),
    (
        &["XWing"],
        "Find two rows in which a digit has just two places, both times in the same two columns. The four cells are \
         the corners of a rectangle, and the digit must take two opposite ones. Either way both columns get it, so \
         rule it out in the rest of those columns. The same works with rows and columns swapped.",
    ),
    (
        &["Swordfish"],
        "Find three rows in which all the places for a digit lie in the same three columns. A row may have only two \
         of them. Each row needs the digit, so each of the columns gets it from one of these rows. Rule it out in the \
         rest of those columns. The same works with rows and columns swapped.",
    ),
    (
        &["Jellyfish"],
        "Find four rows in which all the places for a digit lie in the same four columns. A row may have only two or \
         three of them. Each row needs the digit, so each of the columns gets it from one of these rows. Rule it out \
         in the rest of those columns. The same works with rows and columns swapped.",
    ),
    (
        &["FinnedXWing", "SashimiXWing"],
        "Find two rows in which a digit fits only in the same two columns, but for a spare place or two in one box: \
         the fin. Either the digit is in the fin, or those rows give it to both columns. So rule it out in any other \
         cell of those columns that sees the whole fin. The same works with rows and columns swapped.",
    ),
    (
        &["FinnedSwordfish", "SashimiSwordfish"],
        "Find three rows in which a digit fits only in the same three columns, but for a few spare places in one box: \
         the fin. Either the digit is in the fin, or those rows give it to all three columns. So rule it out in any \
         other cell of those columns that sees the whole fin. The same works with rows and columns swapped.",
    ),
    (
        &["FinnedJellyfish", "SashimiJellyfish"],
        "Find four rows in which a digit fits only in the same four columns, but for a few spare places in one box: \
         the fin. Either the digit is in the fin, or those rows give it to all four columns. So rule it out in any \
         other cell of those columns that sees the whole fin. The same works with rows and columns swapped.",
    ),
    (
        &["Skyscraper"],
        "Find a digit that has just two places in each of two rows, where one place of each lies in the same column. \
         That column cannot hold the digit twice, so one of the other two places has it. Rule it out in any cell that \
         sees both of those. The same works with rows and columns swapped.",
    ),
    (
        &["TwoStringKite"],
        "Find a digit that has just two places in a row and just two in a column, where one place of each lies in the \
         same box. That box cannot hold the digit twice, so one of the two far ends has it. Rule it out in the cell \
         that sees both of those.",
    ),
    (
        &["TurbotFish"],
        "Find a digit that has just two places in one row, column or box, and just two in another. If one place of \
         each see each other, they cannot both hold it, so one of the two far ends does. Rule it out in any cell that \
         sees both of those.",
    ),
    (
        &["EmptyRectangle"],
        "Find a box in which the places for a digit form a cross of one row and one column. Then find a column \
         elsewhere with just two places for it, one of them in the row of the cross. The cell that is level with the \
         other place, in the column of the cross, cannot hold the digit, or the box would have no place left for it. \
         The same works with rows and columns swapped.",
    ),
    (
        &["SimpleColors"],
        "Pick a digit. Wherever a row, column or box has just two places for it, mark one light and the other dark, \
         and carry on from those. The digit is in all the light cells or in all the dark ones. So rule it out in any \
         other cell that sees both kinds. If two cells of one kind see each other, that whole kind is wrong.",
    ),
    (
        &["XYWing"],
        "Find a cell with just two pencil marks, say 1 and 2. It must see one cell with just 1 and 3, and another \
         with just 2 and 3. Whichever digit the first cell takes, one of the other two becomes 3. So rule out 3 in \
         any cell that sees both of those.",
    ),
    (
        &["XYZWing"],
        "Find a cell with just three pencil marks, say 1, 2 and 3. It must see one cell with just 1 and 3, and \
         another with just 2 and 3. Whichever digit the first cell takes, one of the three cells is 3. So rule out 3 \
         in any cell that sees all three.",
    ),
    (
        &["WXYZWing", "FourDigitWing"],
        "Find four cells that can take only four digits between them. For three of the digits, the cells that could \
         take it must all see each other. Those digits fill at most three cells, so some cell takes the fourth. Rule \
         that one out in any cell that sees all its places among the four.",
    ),
    (
        &["WWing"],
        "Find two cells with the same two pencil marks, say 1 and 2. Then find a row, column or box with just two \
         places for 1, one seeing each of those cells. The two cells cannot both be 1, so one of them is 2. Rule out \
         2 in any cell that sees both.",
    ),
    (
        &["RemotePair"],
        "Find a string of four or more cells with the same two pencil marks, in which each cell sees the next. They \
         take the two digits in turn. So rule both out in any cell that sees an odd and an even cell of the string.",
    ),
    (
        &["XYChain"],
        "Follow a string of cells with two pencil marks each, in which each cell sees the next. Suppose that the \
         first is not 1, say. That settles it, which settles the next, and so on. If the last then becomes 1, one of \
         the two ends must be 1. So rule out 1 in any cell that sees both ends.",
    ),
    (
        &["XChain"],
        "Pick a digit, and look for rows, columns and boxes with just two places for it. If it is not in one place, \
         it is in the other, so not in a cell that sees that one, and so on. If this ends in a cell that has the \
         digit, one of the two ends must have it. So rule it out in any cell that sees both ends.",
    ),
    (&["Aic", "GroupedAic", "AlsAic", "MWing", "SWing", "HWing", "LWing", "BivalueChain"], CHAIN),
    (
        &["Medusa"],
        "Wherever a cell has just two pencil marks, or a digit has just two places in a row, column or box, mark one \
         light and the other dark, and carry on from those. All the light marks are right, or all the dark ones. So \
         rule out any other mark that clashes with both kinds. If one kind leads to a clash, that whole kind is wrong.",
    ),
    (
        &["Bug1", "Bug2", "Bug3", "Bug4"],
        "Late in a puzzle, nearly every empty cell may have just two pencil marks. If all had two, and each mark came \
         twice in its row, column and box, the puzzle could not have exactly one solution. So one of the marks that \
         spoil this pattern is right.",
    ),
    (
        &["SueDeCoq"],
        "Start with two or three cells where a box and a row cross. Add cells from the rest of the row, and cells \
         with other digits from the rest of the box, until you have as many cells as digits. Each digit is then used \
         once. So rule the row's digits out in the rest of the row, and the box's in the rest of the box. The same \
         works with a column.",
    ),
    (
        &["AlsXZ"],
        "Find two groups of cells, each within a row, column or box, and each with one digit more than it has cells. \
         If they share a digit that only one of them can hold, the other must use all its remaining digits. So a \
         second digit that they share is in one of the groups. Rule it out in any cell that sees all its places in \
         both.",
    ),
    (
        &["Nishio"],
        "Suppose that a digit goes in some cell, and follow where that digit alone must then go. If this leaves a \
         row, column or box with no place for it, the supposition was wrong.",
    ),
    (
        &["ForcingChain"],
        "Take each digit that a cell can hold, or each place that a digit has in a row, column or box, and follow \
         what it would force. One of them is right, so whatever follows from them all is certain.",
    ),
    (
        &["ForcingNet", "Whip", "Braid", "TWhip", "ZChain"],
        "Suppose that a pencil mark is right, and follow all that it forces. If that leaves a cell with no digit, or \
         a digit with no place, the mark is wrong. And whatever follows from each of a cell's marks is certain.",
    ),
    (
        &["CageCombination"],
        "List the sets of different digits that make the total of a cage. In two cells, 4 can only be 1 and 3. Drop \
         the sets that no longer fit, and rule out in the cage any digit that none of the others has.",
    ),
    (
        &["Innies"],
        "Each row, column and box has the same total, which is 45 with nine digits. Compare one of them, or several, \
         with the cages that nearly fill it. The difference is the total of the few cells that are left over or stick \
         out.",
    ),
    (
        &["RequiredDigit"],
        "Go through the ways to fill a cage or a line. If they all use some digit, that digit is certainly there. So \
         rule it out in any other cell that sees all its places in the cage or line.",
    ),
    (
        &["ClueFilling"],
        "Go through the ways to fill a line, an arrow or another clue. In each of its cells, rule out the digits that \
         none of those ways puts there.",
    ),
    (
        &["Neighbour"],
        "A dot, a line or another rule ties two cells together. In each of them, rule out any digit that goes with \
         none of the digits that the other can still take.",
    ),
    (
        &["Leftovers"],
        "Some whole rows hold the same digits as the same number of whole regions. Where the two nearly cover each \
         other, the cells that only the rows have hold the same digits as the cells that only the regions have. The \
         same works with columns.",
    ),
];

/// What each kind of rectangle does with [`RECTANGLE`].
const RECTANGLES: &[(&[&str], &str)] = &[
    (&["UniqueRectangle1"], "So if three corners have only those two digits, rule both out in the fourth."),
    (
        &["UniqueRectangle2", "UniqueRectangle5"],
        "So if the corners have just one further digit, one of them takes it. Rule it out in any cell that sees all \
         those that could.",
    ),
    (
        &["UniqueRectangle3"],
        "So if only two corners have further digits, one of them takes such a digit. Count the two as a single cell \
         with those digits, and look for a pair or a triple that it is part of.",
    ),
    (
        &["UniqueRectangle4", "UniqueRectangle6", "HiddenRectangle"],
        "So if one of the two digits has no other place in a row, column or box of the corners, rule out any pencil \
         mark that would force all four corners to take those two.",
    ),
];

/// Marks a form of a technique that only narrows or widens its search.
const PREFIXES: [&str; 3] = ["Roomy", "Unrepaired", "Generalized"];

/// How to find the pattern of a step with this name, and what follows from it. The rarest patterns have none.
pub fn guide(step: &str) -> Option<String> {
    let name = PREFIXES.iter().find_map(|prefix| step.strip_prefix(prefix)).unwrap_or(step);
    let look_up = |table: &[(&[&str], &'static str)]| {
        table.iter().find(|(names, _)| names.contains(&name)).map(|&(_, text)| text)
    };
    look_up(GUIDES).map(String::from).or_else(|| Some(format!("{RECTANGLE} {}", look_up(RECTANGLES)?)))
}

/// A sentence for each word of the trade in a text.
pub fn explained_terms(text: &str) -> Vec<&'static str> {
    let has = |term: &&str| text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == *term);
    TERMS.iter().filter(|(words, _)| words.iter().any(has)).map(|&(_, meaning)| meaning).collect()
}
