//! The keys of a chapter that say what its puzzles must be like.

use std::hash::Hasher;
use std::path::PathBuf;

use itertools::Itertools;
use sudocube_core::generate::Symmetry;
use sudocube_dsl::{Bundled, Strategy};

use super::keys::{ChapterKeys, setting, text};
use super::source::{Source, backslash_advice};
use super::{BookError, Files};
use crate::jobs::generate::{PuzzleSearch, is_pattern_like};
use crate::jobs::{RuleList, short_text};
use crate::requests::givens_range;
use crate::{Error, Order, OrderError};

/// A hash of what the puzzles must be like. A chapter's seed comes from it, so it must never change.
pub(super) fn hash(keys: &ChapterKeys) -> u64 {
    let others = [setting(&keys.givens), text(&keys.pattern), setting(&keys.size), setting(&keys.rules)];
    let mut hasher = fnv::FnvHasher::default();
    for value in keys.filters().map(text).into_iter().chain(others) {
        let value = value.unwrap_or_default().to_lowercase();
        hasher.write(format!("{}\n", value.split_whitespace().join("")).as_bytes());
    }
    hasher.finish()
}

/// Those of `size` and `rules` together.
pub(super) fn rules(source: Source<'_>, keys: &ChapterKeys) -> Result<Option<RuleList>, BookError> {
    let list =
        |text: &str| text.parse::<RuleList>().map_err(|cause| cause.to_string().replace("--rules: ", ""));
    let size = source.parsed(&keys.size, |text| {
        let size = list(&if text.contains(['x', '×']) { text.into() } else { format!("{text}x{text}") });
        size.ok().and_then(|list| list.size()).ok_or("expected a number from 4 to 16")
    })?;
    let size = size.map(|size| size.to_string());
    let rules = source
        .parsed(&keys.rules, |text| list(&format!("{text},{}", size.as_deref().unwrap_or_default())))?;
    Ok(rules.or_else(|| list(&size?).ok()))
}

pub(super) fn read(
    source: Source<'_>,
    keys: &ChapterKeys,
    teaches: bool,
    files: &mut Files,
) -> Result<PuzzleSearch, BookError> {
    let rules = rules(source, keys)?;
    let strategy = strategy(source, keys, files)?;
    let condition = text(&keys.condition);
    if let Some(Err(diagnostic)) = condition.map(|condition| strategy.filter(condition)) {
        return Err(source.error(&keys.condition, diagnostic.message()));
    }
    let order = Order {
        symmetry: source.parsed(&keys.symmetry, symmetry)?.unwrap_or_default(),
        givens: source.parsed(&keys.givens, givens_range)?,
        pattern: pattern(source, keys, files)?,
        strategy: Some(strategy),
        grade: text(&keys.grade).map(String::from),
        needs: text(&keys.technique).into_iter().map(String::from).collect(),
        condition: condition.map(String::from),
        ..Order::default()
    };
    let search = PuzzleSearch::new(order, rules.as_ref()).map_err(|error| match error {
        OrderError::Givens(cause) => source.error(&keys.givens, cause),
        OrderError::Pattern(cause) => source.error(&keys.pattern, cause),
        OrderError::Rules(cause) => source.error(&keys.rules, cause),
        OrderError::Grade(cause) => source.error(&keys.grade, cause),
        OrderError::Needs(cause) => source.error(&keys.technique, cause),
        OrderError::Script(Error::Script(diagnostic)) => source.error(&keys.technique, diagnostic.message()),
        other => source
            .error(keys.filters().into_iter().find(|key| key.is_some()).unwrap_or(&keys.strategy), other),
    })?;
    Ok(if teaches && keys.grade.is_none() && keys.condition.is_none() {
        search.with_nothing_harder()
    } else {
        search
    })
}

fn strategy(source: Source<'_>, keys: &ChapterKeys, files: &mut Files) -> Result<Strategy, BookError> {
    let name = text(&keys.strategy).unwrap_or("human");
    let is_path = Bundled::named(name).is_none() && name.contains(['.', '/', '\\']);
    let path = if is_path { source.beside(name) } else { PathBuf::from(name) };
    let advice = backslash_advice(&path);
    files.strategy(path).map_err(|error| match error {
        Error::Script(diagnostic) => match diagnostic.file().zip(diagnostic.position()) {
            Some((file, (line, _))) => {
                source.error(&keys.strategy, format_args!("{file}:{line}: {}", diagnostic.message()))
            }
            None => source.error(&keys.strategy, format_args!("{}{advice}", diagnostic.message())),
        },
        other => source.error(&keys.strategy, format_args!("{other}{advice}")),
    })
}

fn symmetry(name: &str) -> Result<Symmetry, String> {
    let known = Symmetry::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(name));
    known.ok_or_else(|| {
        format!("expected one of {}", Vec::from_iter(Symmetry::ALL.iter().map(|it| it.name())).join(", "))
    })
}

fn pattern(source: Source<'_>, keys: &ChapterKeys, files: &mut Files) -> Result<Option<String>, BookError> {
    match text(&keys.pattern) {
        Some(name) if !is_pattern_like(name) => {
            let drawing = files.read(source.beside(name), short_text);
            drawing.map(Some).map_err(|cause| source.error(&keys.pattern, cause))
        }
        drawing => Ok(drawing.map(String::from)),
    }
}
