//! Puzzles to order: what is asked for (`order`), how near a puzzle comes (`criteria`), where puzzles to try
//! come from (`maker`), how one is looked for (`climb`), and which of the finds are kept (`collector`).

mod climb;
mod collector;
mod criteria;
mod ending;
mod extreme;
mod fingerprint;
mod fitting;
mod givens;
mod killers;
mod layout;
mod maker;
mod order;
mod pattern;
mod search;
mod spare_givens;
mod trials;

use std::marker::PhantomData;

pub use climb::{Climb, Climbs};
pub use collector::Collector;
pub(crate) use criteria::RunCriteria;
pub(crate) use ending::on_find;
pub use ending::{AnyFind, Ending, Find, GaveUp};
pub(crate) use layout::Layout;
pub use order::{Order, OrderError};
pub use pattern::is_pattern_like;
pub use search::PuzzleSearch;
use sudocube_core::variant::Board as Variant;
use sudocube_core::{Board, Token};
use sudocube_rules::text::RuleList;

/// The puzzles that `sudocube generate` makes with this seed and the same options, without end.
///
/// An order that no puzzle can meet is refused, as far as that shows without a search.
///
/// ```
/// # use sudocube_api as sudocube;
/// let mut order = sudocube::Order::default();
/// order.symmetry = sudocube::Symmetry::Rotate180;
/// order.strategy = Some(sudocube::strategy("human")?);
/// order.grade = Some("Medium".into());
/// for find in sudocube::generate(order, 1)?.take(3) {
///     let find = find?;
///     assert_eq!(sudocube::count(&find.puzzle, 2).solutions, 1);
///     assert_eq!(find.report.unwrap().grade.as_deref(), Some("Medium"));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(order: Order, seed: u64) -> Result<Puzzles, OrderError> {
    Ok(Puzzles::new(PuzzleSearch::on(order, None)?, seed))
}

/// The puzzles of `sudocube generate --rules`, without end. `rules` is such a list, as in `"6x6,jigsaw"`.
///
/// ```
/// # use sudocube_api as sudocube;
/// let mut order = sudocube::Order::default();
/// order.grade = Some("Easy".into());
/// let find = sudocube::variant::generate(order, "6x6,killer", 1)?.next().unwrap()?;
/// assert_eq!(sudocube::variant::count(&find.puzzle, 2, &sudocube::Token::new()).solutions, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_variant(order: Order, rules: &str, seed: u64) -> Result<Puzzles<Variant>, OrderError> {
    let rules = rules.parse::<RuleList>().map_err(|refusal| OrderError::Rules(refusal.to_string()))?;
    Ok(Puzzles::new(PuzzleSearch::on(order, Some(&rules))?, seed))
}

/// The puzzles of `sudocube generate --layout`: `layout` with further givens. They are on the general board even if
/// it is classic.
///
/// ```
/// # use sudocube_api as sudocube;
/// let layout = sudocube::variant::read("1...............", "4x4,x")?;
/// let find = sudocube::variant::generate_on_layout(sudocube::Order::default(), &layout, 1)?.next().unwrap()?;
/// assert!(layout.placed().is_subset(find.puzzle.placed()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_on_layout(order: Order, layout: &Variant, seed: u64) -> Result<Puzzles<Variant>, OrderError> {
    Ok(Puzzles::new(PuzzleSearch::on_layout(order, &Layout::new(layout)?, false)?, seed))
}

/// New puzzles, no two the same. It ends only after it has given up, and said why.
#[derive(Debug)]
pub struct Puzzles<B = Board> {
    search: PuzzleSearch,
    climbs: Climbs,
    collector: Collector,
    has_given_up: bool,
    board: PhantomData<B>,
}

impl<B> Puzzles<B> {
    fn new(search: PuzzleSearch, seed: u64) -> Self {
        Self {
            climbs: search.climbs(seed),
            collector: search.collector(),
            search,
            has_given_up: false,
            board: PhantomData,
        }
    }

    /// Gives up when `token` stops, and no longer after a minute without a find.
    #[must_use]
    pub fn until(mut self, token: &Token) -> Self {
        self.search.token = token.clone();
        self.search.runs_until_stopped = true;
        self.collector.wait_without_limit();
        self
    }

    fn next_find(&mut self) -> Option<Result<AnyFind, GaveUp>> {
        if self.has_given_up {
            return None;
        }
        let next = self.climbs.find_map(|climb| self.collector.take(self.search.run(&climb)).transpose())?;
        self.has_given_up = next.is_err();
        Some(next)
    }
}

impl Iterator for Puzzles<Board> {
    type Item = Result<Find<Board>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_find()?.map(|find| match find {
            AnyFind::Classic(find) => *find,
            AnyFind::Variant(_) => unreachable!("the order is for classic puzzles"),
        }))
    }
}

impl Iterator for Puzzles<Variant> {
    type Item = Result<Find<Variant>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_find()?.map(|find| match find {
            AnyFind::Variant(find) => *find,
            AnyFind::Classic(_) => unreachable!("the order is for variants"),
        }))
    }
}
