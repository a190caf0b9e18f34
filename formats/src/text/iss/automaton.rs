//! The automaton of an `NFA` item, from its bits to the lines that `Accepts` takes.
//!
//! The states are numbered with the starts first, and then the other accepting ones. After a header, each state lists
//! its moves: as a count and that many pairs of a symbol and a state, or else as a mask of symbols and a state for each.
//! A symbol is the index of a digit, and the one past the last digit is the break between two segments.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use sudocube_core::variant::{Digit, Size};

pub(super) struct Automaton {
    start_count: usize,
    accepting: BTreeSet<usize>,
    /// For each state, its symbols with the states that they lead to.
    moves: Vec<Vec<(usize, usize)>>,
}

struct Bits<'a>(&'a [bool]);

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<usize> {
        let (taken, rest) = self.0.split_at_checked(count)?;
        self.0 = rest;
        Some(taken.iter().fold(0, |number, &bit| number << 1 | usize::from(bit)))
    }
}

impl Automaton {
    pub fn read(bits: &[bool]) -> Option<Self> {
        const MOST_STATES: usize = 1 << 16;
        let mut bits = Bits(bits);
        let is_masked = bits.take(2).filter(|&format| format <= 1)? == 1;
        let state_bits = bits.take(4)? + 1;
        let symbol_count = bits.take(4)? + 1;
        let symbol_bits = (usize::BITS - (symbol_count - 1).leading_zeros()) as usize;
        let start_count = bits.take(state_bits).filter(|&count| count > 0)?;
        let mut accepting: BTreeSet<usize> = (start_count..start_count + bits.take(state_bits)?).collect();
        for start in (0..start_count).rev() {
            accepting.extend((bits.take(1)? == 1).then_some(start));
        }
        let lead_bits = if is_masked { symbol_count } else { bits.take(4)? };
        let mut moves = Vec::new();
        while let Some(lead) = bits.take(lead_bits).filter(|_| lead_bits > 0 && moves.len() < MOST_STATES) {
            let own: Option<Vec<_>> = if is_masked {
                let symbols = (0..symbol_count).filter(|symbol| lead >> symbol & 1 == 1);
                symbols.map(|symbol| Some((symbol, bits.take(state_bits)?))).collect()
            } else {
                (0..lead).map(|_| Some((bits.take(symbol_bits)?, bits.take(state_bits)?))).collect()
            };
            moves.push(own?);
        }
        (!bits.0.contains(&true)).then_some(Self { start_count, accepting, moves })
    }

    fn moves_of(&self, state: usize) -> impl Iterator<Item = (usize, usize)> {
        self.moves.get(state).into_iter().flatten().copied()
    }

    /// The lines for a list that has segments of these lengths before its last one. `None` if that takes more than `moves_left`.
    ///
    /// A rule sees no breaks. So up to the last one a state also counts the digits read, and takes each break with
    /// the digit before it.
    pub fn table(&self, size: Size, lengths: &[usize], moves_left: &mut usize) -> Option<Vec<String>> {
        let breaks = (1..=lengths.len()).map(|count| lengths[..count].iter().sum::<usize>()).collect_vec();
        let last_break = breaks.last().copied().unwrap_or(0);
        let name = |(read, state): (usize, usize)| {
            if read < last_break { format!("{state}at{read}") } else { state.to_string() }
        };
        let mut unvisited = (0..self.start_count).map(|state| (0, state)).collect_vec();
        let mut lines = vec![
            format!("start {}", unvisited.iter().copied().map(name).join(" ")),
            format!("accept {}", self.accepting.iter().join(" ")),
        ];
        *moves_left = moves_left.checked_sub(self.accepting.len())?;
        let mut visited = BTreeMap::new();
        while let Some(from @ (read, state)) = unvisited.pop() {
            if visited.contains_key(&from) {
                continue;
            }
            *moves_left = moves_left.checked_sub(1 + self.moves_of(state).count())?;
            let mut symbols_by_target = BTreeMap::<_, BTreeSet<char>>::new();
            for (symbol, target) in self.moves_of(state).filter(|&(symbol, _)| symbol < size.side()) {
                let mut targets = vec![target];
                if breaks.contains(&(read + 1)) {
                    *moves_left = moves_left.checked_sub(self.moves_of(target).count())?;
                    targets = self.moves_of(target).filter(|it| it.0 == size.side()).map(|it| it.1).collect();
                }
                for target in targets {
                    let symbols = symbols_by_target.entry((last_break.min(read + 1), target)).or_default();
                    symbols.insert(Digit::from_index(symbol).symbol());
                }
            }
            unvisited.extend(symbols_by_target.keys());
            let mut moves = symbols_by_target
                .iter()
                .map(|(&to, symbols)| format!("{}>{}", symbols.iter().join(""), name(to)));
            visited.insert(from, moves.join(" "));
        }
        let with_moves = visited.into_iter().filter(|(_, moves)| !moves.is_empty());
        lines.extend(with_moves.map(|(from, moves)| format!("{}: {moves}", name(from))));
        Some(lines)
    }
}
