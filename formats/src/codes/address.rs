//! The parts of a link. People paste them without a scheme and with `&amp;`, which a strict parser would refuse.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// The ends by which a site is known without `https://`.
const DOMAINS: [&str; 7] = [".com", ".org", ".net", ".app", ".io", ".ly", ".coach"];

/// A link from its host on, with its escapes decoded.
pub(crate) struct Address<'a>(Cow<'a, str>);

impl<'a> Address<'a> {
    /// That of `word`, if it is a link.
    pub(crate) fn of(word: &'a str) -> Option<Self> {
        Some(Self(percent_decode_str(without_scheme(word)?).decode_utf8_lossy()))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_on(&self, site: &str) -> bool {
        let host = self.pieces().next().unwrap_or_default().to_lowercase();
        host.strip_suffix(site).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }

    /// What follows the host and its slash.
    pub(crate) fn path(&self) -> &str {
        self.0.split_once('/').map_or("", |(_, path)| path)
    }

    /// What the query gives for `key`.
    pub(crate) fn value(&self, key: &str) -> Option<&str> {
        let mut pairs = self.0.split(['?', '&', '#']).skip(1);
        pairs.find_map(|pair| pair.strip_prefix("amp;").unwrap_or(pair).strip_prefix(key)?.strip_prefix('='))
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.split(['/', '?', '&', '=', '#']).filter(|piece| !piece.is_empty())
    }
}

/// `word` without its scheme, if it is a link.
fn without_scheme(word: &str) -> Option<&str> {
    let (head, rest) = word.split_once('/')?;
    // In a packed puzzle, a `+` may have been turned into a space.
    if word.contains(|it: char| it.is_whitespace() && (it != ' ' || !rest.contains("N4I"))) {
        None
    } else if head.eq_ignore_ascii_case("http:") || head.eq_ignore_ascii_case("https:") {
        rest.strip_prefix('/')
    } else {
        let is_host = head.bytes().all(|it| it.is_ascii_alphanumeric() || b".-".contains(&it));
        (is_host && (head.starts_with("www.") || DOMAINS.iter().any(|end| head.ends_with(end))))
            .then_some(word)
    }
}
