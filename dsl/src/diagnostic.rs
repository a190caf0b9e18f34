use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::{Source, Span};

/// An error or a warning about a script. It displays with its place, and the line with a caret.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic {
    message: String,
    is_warning: bool,
    place: Option<Box<Place>>,
}

#[derive(Clone, PartialEq, Eq)]
struct Place {
    file: String,
    line: usize,
    text: String,
    bytes: Range<usize>,
}

impl Diagnostic {
    pub(crate) fn placeless(message: String) -> Self {
        Self { message, is_warning: false, place: None }
    }

    pub(crate) fn error(source: &Source, span: Span, message: impl Into<String>) -> Self {
        let (start, text) = source.line_around(span.start);
        let place = Place {
            file: source.path().map_or(source.name().into(), |path| path.display().to_string()),
            line: source.line_at(span.start).number,
            text: text.into(),
            bytes: span.start - start..text.len().min(span.end - start),
        };
        Self { place: Some(Box::new(place)), ..Self::placeless(message.into()) }
    }

    pub(crate) fn warning(source: &Source, span: Span, message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(source, span, message) }
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Its line and column, counted from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place.as_ref().map(|place| (place.line, place.text[..place.bytes.start].chars().count() + 1))
    }

    /// As it displays, but with a terminal's colours.
    pub fn to_coloured_string(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let snippet = self.place.iter().map(|place| {
            let caret = AnnotationKind::Primary.span(place.bytes.clone());
            Snippet::source(&place.text).path(&place.file).line_start(place.line).annotation(caret)
        });
        renderer.render(&[Group::with_title(level.primary_title(&self.message)).elements(snippet)])
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

/// The same as `Display`, since this is what `unwrap` and `main` show.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

/// `; did you mean 'X'?` with the known name nearest to `name`, or nothing if none is near.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.to_lowercase().chars().take(64).collect();
    let distance = |known: &str| strsim::osa_distance(&name, &known.to_lowercase());
    match known.into_iter().map(|known| (distance(known), known)).min() {
        Some((distance, nearest)) if distance <= name.len().div_ceil(3) => {
            format!("; did you mean '{nearest}'?")
        }
        _ => String::new(),
    }
}
