//! The techniques of this board. A finder goes by the name and the parameters of its entry in core's registry.

use std::sync::LazyLock;

use sudocube_core::variant::Board;
use itertools::Itertools;
use sudocube_core::Technique;
use sudocube_core::registry::{Finder, Registry};

/// The code that finds here what the bundled technique of this name stands for.
#[doc(hidden)]
#[derive(Debug)]
pub struct Counterpart {
    pub name: &'static str,
    pub finder: Finder<Board>,
}

inventory::collect!(Counterpart);

/// Registers a finder under the name of a classic technique, or with an entry of its own.
macro_rules! register {
    ($name:literal, $finder:expr) => {
        inventory::submit! { $crate::variant::Counterpart { name: $name, finder: $finder } }
    };
    ($name:literal, $finder:expr, $($entry:tt)+) => {
        register!($name, $finder);
        sudocube_core::register! {
            sudocube_core::registry::bundled(sudocube_core::Technique::for_other_rules($name) $($entry)+)
        }
    };
}

mod chains;
mod clues;
mod intersections;
mod shared;
mod short_chains;
mod singles;
mod subsets;
mod whips;

/// The heading of those that have entries of their own.
const VARIANT_FAMILY: &str = "Other sizes and rules";

/// A plugin's technique has none, even if it takes a bundled name.
pub(crate) fn finder(technique: &'static Technique) -> Option<Finder<Board>> {
    fn address(technique: &Technique) -> usize {
        std::ptr::from_ref(technique).addr()
    }
    static FINDERS: LazyLock<Vec<(usize, Finder<Board>)>> = LazyLock::new(|| {
        let entry = |name| Registry::linked().ok()?.bundled_callee(name);
        let known = inventory::iter::<Counterpart>().filter_map(|it| Some((entry(it.name)?, it.finder)));
        known.map(|(entry, finder)| (address(entry.technique()), finder)).sorted_by_key(|it| it.0).collect()
    });
    FINDERS.binary_search_by_key(&address(technique), |it| it.0).ok().map(|at| FINDERS[at].1)
}
