//! What a strategy can do on puzzles that are not classic, and the script that runs there in a default's name.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use sudocube_core::BoardRef;
use sudocube_core::notation::list;

use crate::causes::clue_kinds;
use crate::strategy::StandIn;
use crate::{Bundled, Compiler, Source, Strategy};

impl Compiler {
    /// `strategy` as the default of a command, which leaves puzzles that are not classic to the script `human`.
    #[must_use]
    pub fn as_default(&self, strategy: Strategy) -> Strategy {
        if strategy.plan.reads_clues {
            return strategy;
        }
        let stand_in = StandIn { keeps_calls: self.keeps_calls, strategy: OnceLock::new() };
        Strategy { stand_in: Some(Arc::new(stand_in)), ..strategy }
    }
}

impl Strategy {
    /// The script that it leaves puzzles to that are not classic, if it does.
    #[doc(hidden)]
    pub fn stand_in(&self) -> Option<&Self> {
        let StandIn { keeps_calls, strategy } = self.stand_in.as_deref()?;
        Some(strategy.get_or_init(|| {
            let mut compiler = Compiler::new(self.registry);
            compiler.keeps_calls = *keeps_calls;
            let script = Source::bundled(Bundled::named("human").expect("it is bundled"));
            compiler.compile(script).expect("the tests compile each bundled script")
        }))
    }

    /// The strategy that runs in its name on the general board.
    #[doc(hidden)]
    pub fn on_variants(&self) -> &Self {
        self.stand_in().unwrap_or(self)
    }

    /// The techniques that it calls which find nothing on a puzzle that is not classic, in its order.
    #[doc(hidden)]
    pub fn classic_only(&self) -> Vec<&'static str> {
        let techniques = self.on_variants().plan.techniques();
        techniques.filter(|it| it.variant_finder().is_none()).map(|it| it.name()).unique().collect()
    }

    /// What a user should know of its run on `board`, if that is not classic and the script was not written for it.
    #[doc(hidden)]
    pub fn notice(&self, board: BoardRef<'_>) -> Option<String> {
        if board.is_classic() {
            return None;
        }
        let strategy = self.on_variants();
        if strategy.plan.ignores_clues(board) && !strategy.is_list_of_techniques() {
            let kinds = clue_kinds(board.rules());
            return Some(format!(
                "{} has no technique for {kinds}, so it assumes nothing and gives no grade there; the script human has",
                strategy.name
            ));
        }
        strategy.classic_only_notice()
    }

    /// Names its techniques that find nothing in a puzzle that is not classic, unless it has others for those.
    #[doc(hidden)]
    pub fn classic_only_notice(&self) -> Option<String> {
        let strategy = Some(self.on_variants()).filter(|strategy| strategy.plan.is_for_classic())?;
        let names = strategy.classic_only();
        let (is, finds) = if names.len() == 1 { ("is", "finds") } else { ("are", "find") };
        Some(format!(
            "in {}, {} {is} for classic puzzles, and {finds} nothing in others",
            strategy.name,
            list(&names)
        ))
    }
}
