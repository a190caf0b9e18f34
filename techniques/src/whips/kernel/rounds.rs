//! Follows every pending choice at once, round by round.
//!
//! A round does all that one more link of any chain could, so a chain needs at least as many links as it takes
//! rounds to empty a block. That bound prunes every search, and the choices that mattered make a braid.

use multiversion::multiversion;

use super::blocks::BlockSet;
use super::position::{Choice, Partial, Position};

/// How far a partial chain is from its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    /// It needs at least this many more rights.
    Needs(usize),
    /// It needs more than were allowed.
    TooFar,
    /// No number is enough.
    Never,
}

/// What the last rounds did.
pub(super) struct Rounds<const W: usize> {
    /// Each choice, with the blocks in which it struck something new.
    trail: Vec<(Choice, BlockSet<W>)>,
    emptied: BlockSet<W>,
    groups: Vec<Choice>,
    /// The groups that are not to be chosen. A candidate is barred by spending its blocks.
    pub barred: Vec<usize>,
}

impl<const W: usize> Rounds<W> {
    pub fn new() -> Self {
        Self { trail: Vec::new(), emptied: BlockSet::NONE, groups: Vec::new(), barred: Vec::new() }
    }

    /// Runs at most `most` rounds, and stops at the choice that empties a block. A block gives no right until it
    /// is `in_reach`, or holds a rival of a choice: a whip cannot go back for what it has passed by.
    #[inline]
    pub fn run<const K: usize>(
        &mut self,
        position: &Position<W, K>,
        from: &Partial<W, K>,
        in_reach: BlockSet<W>,
        most: usize,
    ) -> Outlook {
        run(self, position, from, in_reach, most)
    }

    /// The choices that an emptied block rests on, from last to first.
    pub fn needed(&self) -> impl Iterator<Item = Choice> {
        let mut blocks = BlockSet::only(self.emptied.lowest());
        let is_needed = move |(choice, hit): &&(Choice, BlockSet<W>)| {
            let is_needed = hit.intersects(blocks);
            if is_needed {
                blocks.insert(choice.block);
            }
            is_needed
        };
        self.trail.iter().rev().filter(is_needed).map(|(choice, _)| *choice)
    }

    /// Makes a choice, and adds the blocks that lose a candidate or come into reach to `changed`.
    /// Returns whether one is emptied.
    // Inlined for the vector instructions of `run`, and to keep the partial chain in registers.
    #[inline(always)]
    fn choose<const K: usize>(
        &mut self,
        position: &Position<W, K>,
        partial: &mut Partial<W, K>,
        choice: Choice,
        in_reach: BlockSet<W>,
        changed: &mut BlockSet<W>,
    ) -> bool {
        let right = &position.layout.rights[choice.right];
        let hit = partial.unstruck.blocks_shared_with(&right.strikes);
        partial.unstruck.remove(&right.strikes);
        partial.spent |= right.settles;
        *changed |= hit | (right.touches - in_reach);
        self.trail.push((choice, hit));
        self.emptied = position.emptied(partial);
        !self.emptied.is_empty()
    }
}

#[multiversion(targets("x86_64+avx2+avx512f+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
fn run<const W: usize, const K: usize>(
    rounds: &mut Rounds<W>,
    position: &Position<W, K>,
    from: &Partial<W, K>,
    mut in_reach: BlockSet<W>,
    most: usize,
) -> Outlook {
    let mut partial = *from;
    rounds.trail.clear();
    rounds.emptied = position.emptied(&partial);
    if !rounds.emptied.is_empty() {
        return Outlook::Needs(0);
    }
    let mut changed = in_reach;
    for round in 1..=most {
        let singles = (partial.unstruck.singles() & in_reach) - partial.spent;
        rounds.groups.clear();
        if position.allows_groups() {
            position.add_groups(&partial, changed, &mut rounds.groups);
        }
        changed = BlockSet::NONE;
        let slots = partial.unstruck.lone_slots();
        for word in 0..BlockSet::<W>::WORDS {
            for block in singles.in_word(word) {
                // A branch, and not a new set of singles, so that no choice has to wait for the one before.
                if partial.spent.contains(block) {
                    continue;
                }
                let choice = Choice { block, right: position.layout.member(block, slots.of(block)) };
                if rounds.choose(position, &mut partial, choice, in_reach, &mut changed) {
                    return Outlook::Needs(round);
                }
            }
        }
        for at in 0..rounds.groups.len() {
            let group = rounds.groups[at];
            if partial.spent.intersects(BlockSet::only(group.block)) || rounds.barred.contains(&group.right) {
                continue;
            }
            // A group that this round has shrunk to one candidate is that candidate.
            let now = partial;
            let has_shrunk = now.unstruck.singles().contains(group.block);
            let choice = if has_shrunk { position.single(&now, group.block) } else { group };
            if rounds.choose(position, &mut partial, choice, in_reach, &mut changed) {
                return Outlook::Needs(round);
            }
        }
        if changed.is_empty() {
            return Outlook::Never;
        }
        in_reach |= changed;
    }
    Outlook::TooFar
}

/// Whether a block is empty already, or one candidate that is alone in its block would empty one.
///
/// Rounds take all such candidates together, so they would have to be run again for each.
#[multiversion(targets("x86_64+avx2+avx512f+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn may_end_with_one_single<const W: usize, const K: usize>(
    position: &Position<W, K>,
    partial: &Partial<W, K>,
) -> bool {
    let singles = partial.unstruck.singles() - partial.spent;
    let slots = partial.unstruck.lone_slots();
    let mut emptied = position.emptied(partial);
    for word in 0..BlockSet::<W>::WORDS {
        for block in singles.in_word(word) {
            let right = &position.layout.rights[position.layout.member(block, slots.of(block))];
            emptied |= position.blocks - (partial.unstruck - right.strikes).blocks();
        }
    }
    !emptied.is_empty()
}
