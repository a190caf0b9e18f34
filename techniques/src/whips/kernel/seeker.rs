//! Asks each target for a chain of length 1, then 2, and so on, so that every chain found is a shortest one.

use std::ops::ControlFlow;

use sudocube_core::{CONTINUE, Flow};

use super::WhipKind;
use super::dead_ends::DeadEnds;
use super::layout::Numbered;
use super::position::{Choice, Partial, Position};
use super::rounds::{Outlook, Rounds};

/// The links of a chain, if there is one. It breaks when the time is up.
pub(super) type Sought = ControlFlow<(), Option<Vec<Numbered>>>;

/// How far each target is followed before any is searched. Further would be wasted when a short chain ends the search.
const FIRST_LOOK: usize = 3;

/// About a millisecond's worth.
const PARTIALS_PER_CHECK: u32 = 2048;

/// The state of a search. `braids.rs` and `whips.rs` extend its chain.
pub(super) struct Seeker<'a, const W: usize, const K: usize> {
    pub position: &'a Position<'a, W, K>,
    pub kind: WhipKind,
    pub target: usize,
    pub chain: Vec<Choice>,
    /// The ways on from each link of a partial whip, one list after the other.
    pub choices: Vec<Choice>,
    pub dead_ends: DeadEnds,
    pub rounds: Rounds<W>,
    /// Whether anything was given up for its length alone. If not, no longer chain exists either.
    pub was_cut: bool,
    partials: u32,
    check_time: &'a dyn Fn() -> Flow,
}

impl<'a, const W: usize, const K: usize> Seeker<'a, W, K> {
    pub fn new(position: &'a Position<'a, W, K>, kind: WhipKind, check_time: &'a dyn Fn() -> Flow) -> Self {
        Self {
            position,
            kind,
            target: 0,
            chain: Vec::new(),
            choices: Vec::new(),
            dead_ends: DeadEnds::default(),
            rounds: Rounds::new(),
            was_cut: false,
            partials: 0,
            check_time,
        }
    }

    /// Hands `take` a shortest chain for each target that has one of at most `longest` links.
    pub fn run(
        &mut self,
        targets: &[usize],
        longest: usize,
        take: &mut dyn FnMut(usize, &[Numbered]) -> Flow,
    ) -> Flow {
        let Some(most_rights) = longest.checked_sub(1) else { return CONTINUE };
        // Each target that may still have a chain, with the fewest rights that this could have.
        let mut waiting = Vec::with_capacity(targets.len());
        for &target in targets {
            self.tick()?;
            self.target = target;
            let start = self.position.start(target);
            match self.outlook(&start, target, most_rights.min(FIRST_LOOK)) {
                Outlook::Needs(rights) => waiting.push((target, rights)),
                Outlook::TooFar => waiting.push((target, FIRST_LOOK + 1)),
                Outlook::Never => {}
            }
        }
        for budget in 0..=most_rights {
            for (target, rights) in waiting.iter_mut().filter(|(_, rights)| *rights == budget) {
                match self.seek(*target, budget)? {
                    Some(links) => take(*target, &links)?,
                    None => *rights += usize::from(self.was_cut),
                }
            }
        }
        CONTINUE
    }

    fn seek(&mut self, target: usize, budget: usize) -> Sought {
        self.target = target;
        self.was_cut = false;
        self.chain.clear();
        self.choices.clear();
        self.rounds.barred.clear();
        self.dead_ends.clear();
        match self.kind {
            WhipKind::Braid | WhipKind::GBraid => self.extend_braid(self.position.start(target), budget),
            WhipKind::BivalueChain
            | WhipKind::ZChain
            | WhipKind::TWhip
            | WhipKind::Whip
            | WhipKind::GWhip => self.extend_whip(&self.first_tip(), budget),
        }
    }

    /// How far a partial chain, which ends on `last`, is from its end.
    #[inline]
    pub fn outlook(&mut self, partial: &Partial<W, K>, last: usize, budget: usize) -> Outlook {
        match self.kind {
            WhipKind::BivalueChain | WhipKind::ZChain => self.distance(partial, last, budget),
            WhipKind::TWhip | WhipKind::Whip | WhipKind::GWhip | WhipKind::Braid | WhipKind::GBraid => {
                self.rounds.run(self.position, partial, self.position.layout.rights[last].touches, budget)
            }
        }
    }

    /// Whether a partial chain is worth going on with.
    pub fn is_hopeful(&mut self, outlook: Outlook) -> bool {
        self.was_cut |= outlook == Outlook::TooFar;
        matches!(outlook, Outlook::Needs(_))
    }

    /// Counts a partial chain, and breaks if the time is up.
    pub fn tick(&mut self) -> Flow {
        let is_due = self.partials == 0;
        self.partials = (self.partials + 1) % PARTIALS_PER_CHECK;
        if is_due { (self.check_time)() } else { CONTINUE }
    }
}
