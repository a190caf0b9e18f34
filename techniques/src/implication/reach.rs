//! Follows the chains from all starts at once, one strong link further each round.
//!
//! Each candidate with a partner has a lane, in which it is supposed false. A node holds the set of lanes that
//! have reached it. Every link also holds backwards with its states swapped, so the same sets tell what follows
//! from supposing a candidate true: lane `a` reaches `b` off exactly when `b` on leads to `a` on.

use sudocube_core::Block;

use super::bits::Bits;
use super::links::{BlockId, Id};
use super::strong::StrongLinks;

/// The lanes in which a block has one true candidate or more, and two or more.
#[derive(Clone, Copy)]
struct Tally<const W: usize> {
    some: Bits<W>,
    several: Bits<W>,
}

/// What all lanes have reached, round by round.
pub(crate) struct Reach<'a, const W: usize> {
    strong: &'a StrongLinks<'a>,
    /// By lane.
    blocks: Vec<[BlockId; 4]>,
    /// By lane, the lanes of its partners. The number of lanes stands for none.
    partners: Vec<[u16; 4]>,
    /// By candidate, the lanes of its rivals.
    rivals: Vec<Bits<W>>,
    /// By candidate, its own lane.
    own: Vec<Bits<W>>,
    tallies: Vec<Tally<W>>,
    /// For each number of strong links from 0, by lane: the lanes that turn it on within so many.
    on: Vec<Bits<W>>,
    /// Likewise, the lanes that turn it off. It is a round behind `on`.
    off: Vec<Bits<W>>,
    rounds: usize,
}

impl<'a, const W: usize> Reach<'a, W> {
    /// `strong` must have no more linked candidates than `Bits<W>` holds.
    #[inline(always)]
    pub fn new(strong: &'a StrongLinks<'a>) -> Self {
        let (links, linked) = (strong.links, &strong.linked);
        let width = linked.len() + 1;
        // Without weak links in cells, a spare block stands in for them, which nothing reads.
        let spare = Block::COUNT as BlockId;
        let changes_digit = strong.rules.changes_digit();

        let mut lanes = vec![linked.len() as u16; links.len() + 1];
        let mut own = vec![Bits::NONE; links.len()];
        let mut in_block = [Bits::NONE; Block::COUNT + 1];
        let (mut off, mut blocks) = (Vec::with_capacity(8 * width), Vec::with_capacity(width));
        for (lane, &id) in linked.iter().enumerate() {
            let (bit, [cell, r#box, row, column]) = (Bits::only(lane), links.blocks(id));
            let four = [if changes_digit { cell } else { spare }, r#box, row, column];
            four.into_iter().for_each(|block| in_block[usize::from(block)] |= bit);
            (lanes[usize::from(id)], own[usize::from(id)]) = (lane as u16, bit);
            off.push(bit);
            blocks.push(four);
        }
        off.push(Bits::NONE);
        let rivals_of = |id: Id| {
            let [a, b, c, d] = links.blocks(id).map(|block| in_block[usize::from(block)]);
            (a | b | c | d) - own[usize::from(id)]
        };
        let rivals = links.ids().map(rivals_of).collect();
        let partners_of = |&id: &Id| strong.partners[usize::from(id)].map(|it| lanes[usize::from(it)]);
        let partners = linked.iter().map(partners_of).collect();
        let tallies = vec![Tally { some: Bits::NONE, several: Bits::NONE }; Block::COUNT + 1];
        let mut on = Vec::with_capacity(9 * width);
        on.resize(width, Bits::NONE);
        let mut reach = Self { strong, blocks, partners, rivals, own, tallies, on, off, rounds: 0 };
        reach.follow_strong_links();
        reach
    }

    /// How many strong links the chains so far have at most.
    #[inline(always)]
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// Takes all chains one strong link further. False if that reached nothing new.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        let width = self.width();
        let (before, now) = self.on[self.rounds * width..].split_at(width);
        let mut any = Bits::NONE;
        for ((blocks, &now), &before) in self.blocks.iter().zip(now).zip(before) {
            let new = now - before;
            any |= new;
            for &block in blocks {
                let tally = &mut self.tallies[usize::from(block)];
                tally.several |= tally.some & new;
                tally.some |= new;
            }
        }
        if any.is_empty() {
            return false;
        }
        self.tallies[Block::COUNT] = Tally { some: Bits::NONE, several: Bits::NONE };
        self.off.extend_from_within(..width);
        self.rounds += 1;
        for ((off, blocks), &on) in self.off[self.rounds * width..].iter_mut().zip(&self.blocks).zip(now) {
            let [a, b, c, d] = blocks.map(|block| self.tallies[usize::from(block)]);
            *off |=
                a.several | b.several | c.several | d.several | ((a.some | b.some | c.some | d.some) - on);
        }
        self.follow_strong_links();
        true
    }

    #[inline(always)]
    fn follow_strong_links(&mut self) {
        let off = &self.off[self.rounds * self.width()..];
        self.on.extend(self.partners.iter().map(|partners| {
            let [a, b, c, d] = partners.map(|lane| off[usize::from(lane)]);
            a | b | c | d
        }));
        self.on.push(Bits::NONE);
    }

    #[inline(always)]
    fn width(&self) -> usize {
        self.blocks.len() + 1
    }

    #[inline(always)]
    fn on(&self, round: usize, lane: usize) -> Bits<W> {
        self.on[round * self.width() + lane]
    }

    #[inline(always)]
    fn off(&self, round: usize, lane: usize) -> Bits<W> {
        self.off[round * self.width() + lane]
    }

    /// Visits the candidates that lead from on to off within `rounds` strong links.
    #[inline(always)]
    pub fn for_each_false(&self, mut visit: impl FnMut(Id)) {
        let links = self.strong.links;
        for (id, (&rivals, &own)) in links.ids().zip(self.rivals.iter().zip(&self.own)) {
            let [a, b, c, d] = links.blocks(id).map(|block| self.tallies[usize::from(block)].some);
            // The tallies count the candidate itself, which `off` does not.
            if (a | b | c | d).intersects(rivals)
                && own.iter().next().is_none_or(|lane| self.off(self.rounds, lane).intersects(rivals))
            {
                visit(id);
            }
        }
    }

    /// Visits the candidates that lead from off to on within `rounds + 1` strong links.
    #[inline(always)]
    pub fn for_each_true(&self, mut visit: impl FnMut(Id)) {
        let on = &self.on[(self.rounds + 1) * self.width()..];
        for ((&id, &on), &own) in self.strong.linked.iter().zip(on).zip(&self.off) {
            if on.intersects(own) {
                visit(id);
            }
        }
    }

    /// The candidates that may be on in a cycle that removes one of `victims` and has at most `most` strong
    /// links. `rounds` must have reached `most`, or the end.
    ///
    /// Such a cycle holds two rivals of the victim with its digit, one on and one off, and each leads to the
    /// other. Every node that is on in it leads to the first and back.
    #[inline(always)]
    pub fn on_cycles(&self, victims: &[Id], most: usize) -> impl Iterator<Item = Id> {
        let (links, linked, last) = (self.strong.links, &self.strong.linked, self.rounds);
        let mut anchors = Bits::<W>::NONE;
        for &victim in victims {
            let in_cell = links.in_cell(links.candidate(victim).cell);
            let without = |lanes: Bits<W>, &id: &Id| lanes - self.own[usize::from(id)];
            let seen = in_cell.iter().fold(self.rivals[usize::from(victim)], without);
            for on in (seen - anchors).iter() {
                let closes = |off: usize| {
                    let rivals = self.rivals[usize::from(linked[off])];
                    let there = (0..=last).find(|&round| self.off(round, on).intersects(rivals))?;
                    let back = (1..=last).find(|&round| self.on(round, on).contains(off))?;
                    Some(there + back <= most)
                };
                if (self.on(last, on) & seen).iter().any(|off| closes(off) == Some(true)) {
                    anchors.insert(on);
                }
            }
        }
        let mut starts = Bits::<W>::NONE;
        for anchor in anchors.iter() {
            let onward = self.off(last, anchor) - starts;
            onward.iter().filter(|&it| self.off(last, it).contains(anchor)).for_each(|it| starts.insert(it));
        }
        starts.iter().map(|lane| linked[lane])
    }
}
