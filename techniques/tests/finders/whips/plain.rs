//! The chains as their definitions put them, on any space, with no thought for speed.

use sudocube_core::CONTINUE;
use sudocube_core::space::{Set, Space};
use sudocube_techniques::whips::kernel::{Kernel, Query, WhipKind};

pub const KINDS: [WhipKind; 7] = [
    WhipKind::BivalueChain,
    WhipKind::ZChain,
    WhipKind::TWhip,
    WhipKind::Whip,
    WhipKind::GWhip,
    WhipKind::Braid,
    WhipKind::GBraid,
];

struct Rules<'a, S: Space> {
    space: &'a S,
    kind: WhipKind,
    blocks: Vec<OpenBlock<S>>,
}

struct OpenBlock<S: Space> {
    block: S::Block,
    open: S::Set,
    /// Those that leave out an open candidate.
    groups: Vec<S::Set>,
}

/// The beginning of a chain.
struct Partial<S: Space> {
    by_target: S::Set,
    by_rights: S::Set,
    by_last: S::Set,
    lefts: S::Set,
    /// The target and the rights, each group whole.
    supposed: Vec<S::Set>,
}

/// A link that may come next, and what follows from it: nothing if it ends the chain.
struct Way<S: Space> {
    block: S::Block,
    left: S::Candidate,
    right: S::Set,
    then: Option<Partial<S>>,
}

fn only<S: Space>(candidate: S::Candidate) -> S::Set {
    [candidate].into_iter().collect()
}

impl<'a, S: Space> Rules<'a, S> {
    fn new(space: &'a S, kind: WhipKind, open: S::Set) -> Self {
        let groups: Vec<_> = space.groups().filter(|_| kind.allows_groups()).collect();
        let describe = |block| {
            let all = space.candidates_of(block);
            let is_part = |group: &S::Set| group.is_subset(&all) && !(all & open).is_subset(group);
            OpenBlock { block, open: all & open, groups: groups.iter().copied().filter(is_part).collect() }
        };
        Self { space, kind, blocks: space.blocks().map(describe).collect() }
    }

    fn start(&self, target: S::Candidate) -> Partial<S> {
        let rivals = self.space.rivals(target);
        let supposed = vec![only::<S>(target)];
        Partial { by_target: rivals, by_rights: S::Set::NONE, by_last: rivals, lefts: S::Set::NONE, supposed }
    }

    fn ways(&self, partial: &Partial<S>) -> Vec<Way<S>> {
        let struck = partial.by_target | partial.by_rights;
        let mut ways = Vec::new();
        for OpenBlock { block, open, groups } in
            self.blocks.iter().filter(|it| it.open & struck != S::Set::NONE)
        {
            let right = *open - struck;
            let supposed = match right.iter().count() {
                0 | 1 => Some(right),
                _ => groups.iter().copied().find(|group| right.is_subset(group)),
            };
            let Some(supposed) = supposed.filter(|it| !partial.supposed.contains(it)) else { continue };
            for left in (*open - right).iter().filter(|&left| self.allows(partial, *open, left, right)) {
                let strikes = supposed.iter().map(|it| self.space.rivals(it)).reduce(|a, b| a & b);
                let then = strikes.map(|strikes| Partial {
                    by_target: partial.by_target,
                    by_rights: partial.by_rights | strikes,
                    by_last: strikes,
                    lefts: partial.lefts | only::<S>(left),
                    supposed: [&partial.supposed[..], &[supposed]].concat(),
                });
                ways.push(Way { block: *block, left, right, then });
            }
        }
        ways
    }

    fn allows(&self, partial: &Partial<S>, open: S::Set, left: S::Candidate, right: S::Set) -> bool {
        let runs_on = partial.by_last.contains(left) && !partial.lefts.contains(left);
        let others = open - right - only::<S>(left);
        match self.kind {
            WhipKind::BivalueChain => {
                runs_on && others.is_subset(&partial.by_target) && open.iter().count() == 2
            }
            WhipKind::ZChain => runs_on && others.is_subset(&partial.by_target),
            WhipKind::TWhip => runs_on && (others.is_subset(&partial.by_rights) || right == S::Set::NONE),
            WhipKind::Whip | WhipKind::GWhip => runs_on,
            WhipKind::Braid | WhipKind::GBraid => true,
        }
    }

    fn ends_within(&self, partial: &Partial<S>, links: usize) -> bool {
        let mut ways = self.ways(partial);
        if matches!(self.kind, WhipKind::Braid | WhipKind::GBraid) {
            ways.dedup_by_key(|way| way.block);
        }
        ways.iter().any(|way| way.then.as_ref().is_none_or(|it| links > 1 && self.ends_within(it, links - 1)))
    }
}

/// Holds the kernel to the definition: each chain obeys it, and each target gets the length that it should.
/// Returns those lengths.
pub fn compare<S: Space>(kernel: &mut Kernel<S>, space: &S, query: &Query<S>) -> Vec<usize> {
    let rules = Rules::new(space, query.kind, query.open);
    let mut found = Vec::new();
    let _ = kernel.find(space, query, &mut |chain| {
        let mut partial = Some(rules.start(chain.target));
        for link in &chain.links {
            let ways = rules.ways(&partial.expect("only the last link ends the chain"));
            let is_link =
                |way: &Way<S>| (way.block, way.left, way.right) == (link.block, link.left, link.right);
            partial = ways.into_iter().find(is_link).expect("each link obeys the definition").then;
        }
        assert!(partial.is_none(), "the last link ends the chain");
        found.push((chain.links.len(), chain.target));
        CONTINUE
    });
    let shortest = |target| {
        (1..=query.longest)
            .find(|&links| rules.ends_within(&rules.start(target), links))
            .map(|it| (it, target))
    };
    let mut expected: Vec<_> = (query.targets & query.open).iter().filter_map(shortest).collect();
    expected.sort();
    assert_eq!(found, expected, "{:?} on {:?}", query.kind, query.open);
    found.into_iter().map(|(length, _)| length).collect()
}
