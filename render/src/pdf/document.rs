//! The file. It has no date, so the same pages give the same bytes.

use krilla::SerializeSettings;
use krilla::annotation::{LinkAnnotation, Target};
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Rect};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;

use super::glossary::FixedText;
use super::layout::Page;
use super::limits::Shortfall;
use super::painter::Painter;
use super::sheet::Sheet;
use super::typesetter::Typesetter;

/// A finished PDF.
#[derive(Clone, Debug)]
pub struct Printed {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many it has.
    pub pages: usize,
    /// About letters that a font lacks.
    pub warnings: Vec<String>,
    /// What a book could not keep to, each with the index of its chapter.
    pub shortfalls: Vec<(usize, Shortfall)>,
    /// The fixed words that a book has, in the order of their first use.
    pub fixed_words: Vec<FixedText>,
}

/// Pages that are laid out, and what a reader's program shows beside them.
pub(super) struct Document<'a> {
    /// Without one, the file has no metadata.
    pub title: Option<&'a str>,
    pub author: &'a str,
    pub page: Page,
    pub sheets: Vec<Sheet<'a>>,
    /// Each with the index of its sheet. A document with some is a book, and is shown in spreads.
    pub bookmarks: Vec<(String, usize)>,
    pub has_colour: bool,
}

impl Document<'_> {
    pub fn print(&self, typesetter: &Typesetter<'_>) -> Printed {
        let settings = SerializeSettings {
            pretty: true,
            xmp_metadata: false,
            enable_tagging: false,
            ..Default::default()
        };
        let mut file = krilla::Document::new_with(settings);
        let Page { width, height, .. } = self.page;
        let size = PageSettings::from_wh(width, height).expect("a page has room for a puzzle");
        let size = size.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height));
        let painter = Painter::new(typesetter, self.has_colour, self.page.least_type);
        for sheet in &self.sheets {
            let mut page = file.start_page_with(size.clone());
            painter.sheet(sheet, &mut page.surface());
            for &([left, top, right, bottom], target) in &sheet.links {
                if let Some(area) = Rect::from_ltrb(left, top, right, bottom) {
                    page.add_annotation(
                        LinkAnnotation::new(area, Target::Destination(top_of(target).into())).into(),
                    );
                }
            }
        }
        if let Some(title) = self.title {
            file.set_metadata(self.metadata(title));
        }
        if !self.bookmarks.is_empty() {
            file.set_outline(self.outline());
        }
        let bytes = file.finish().expect("each font was tried when it was read");
        Printed {
            bytes,
            pages: self.sheets.len(),
            warnings: typesetter.warnings(),
            shortfalls: Vec::new(),
            fixed_words: Vec::new(),
        }
    }

    fn metadata(&self, title: &str) -> Metadata {
        let mut metadata = Metadata::new().title(title.into()).creator("Sudocube".into());
        if !self.author.is_empty() {
            metadata = metadata.authors(vec![self.author.into()]);
        }
        if self.bookmarks.is_empty() { metadata } else { metadata.page_layout(PageLayout::TwoPageRight) }
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline::new();
        for (title, sheet) in &self.bookmarks {
            outline.push_child(OutlineNode::new(title.clone(), top_of(*sheet)));
        }
        outline
    }
}

fn top_of(sheet: usize) -> XyzDestination {
    XyzDestination::new(sheet, Point::from_xy(0.0, 0.0))
}
