//! Keys that another key leaves with nothing to do. They are not refused, since a stored file must keep opening.

use super::Fault;
use super::keys::Keys;

/// A warning for each such key of the book and its chapters.
pub(super) fn warnings(book: &Keys<'_>, chapters: &[Keys<'_>]) -> Result<Vec<String>, Fault> {
    let mut warnings = Vec::new();
    let mut warn_of = |keys: &Keys<'_>, key: &str, cause: &str| {
        if keys.has(key) {
            warnings.push(format!("{}: it has no effect, since {cause}", keys.place(key)));
        }
    };
    if book.flag("solutions")? == Some(false) {
        warn_of(book, "solutions_title", "solutions = false");
        for keys in std::iter::once(book).chain(chapters) {
            warn_of(keys, "solutions_per_page", "solutions = false");
        }
    }
    for chapter in chapters {
        if chapter.has("file") {
            warn_of(chapter, "seed", "the chapter has a file");
        } else if chapter.flag("show_labels")? == Some(true) {
            warn_of(chapter, "show_labels", "the chapter has no file");
        }
    }
    if chapters.iter().all(|chapter| chapter.has("file")) {
        warn_of(book, "symmetry", "each chapter has a file");
    }
    Ok(warnings)
}
