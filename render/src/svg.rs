//! `-f svg`, and the pictures of `-f html`.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use crate::draw::font::{Glyph, Weight};
use crate::draw::{Caption, Hue, Ink, Path, Pen, Picture, Point, Scene, Segment, Shape, Stamp, Text, Theme};
use crate::put;
use crate::text::printable;

/// A whole file, which follows its viewer's light or dark scheme.
pub(crate) fn file(scene: &Scene, caption: &Caption, label: Option<&str>) -> String {
    let title =
        label.into_iter().chain([&*caption.title, &caption.action]).filter(|it| !it.is_empty()).join(": ");
    document(&Picture::card(scene, caption), &title, &caption.description(), None)
}

/// A whole file on white, which looks the same everywhere.
pub(crate) fn printed(picture: &Picture, title: &str) -> String {
    let Picture { corner, size, ref shapes } = *picture;
    let paper = Path::panel(corner, size, 0.0).filled(Ink::Paper);
    let shapes = [paper].into_iter().chain(shapes.iter().cloned()).collect();
    document(&Picture { corner, size, shapes }, title, "", Some(Theme::Print))
}

/// With no `theme`, it follows the viewer's.
fn document(picture: &Picture, title: &str, description: &str, theme: Option<Theme>) -> String {
    let mut writer = Writer::default();
    let shapes = picture.shapes.chunks(1).map(|shape| writer.shapes(shape)).join("\n");
    let style = style(theme) + &writer.own_style(theme);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\" role=\"img\">\n\
         <title>{}</title>\n<desc>{}</desc>\n<style>\n{style}</style>\n{}\n{shapes}\n</svg>\n",
        Number(picture.size.x),
        Number(picture.size.y),
        view_box(picture),
        Escaped(title),
        Escaped(description),
        writer.definitions(),
    )
}

/// Text that stays text in an element or an attribute, of XML or of HTML.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // XML has no way to write most control characters, or these two.
        let text = printable(self.0).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        f.write_str(&quick_xml::escape::escape(text))
    }
}

/// A length, to a tenth of a unit.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 10.0).round() / 10.0 + 0.0)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.x), Number(self.y))
    }
}

impl Display for Path {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(f, "M{to}"),
            Segment::Line(to) => write!(f, "L{to}"),
            Segment::Quadratic([control, to]) => write!(f, "Q{control} {to}"),
            Segment::Cubic([first, second, to]) => write!(f, "C{first} {second} {to}"),
            Segment::Close => f.write_str("Z"),
        })
    }
}

pub(super) fn view_box(picture: &Picture) -> String {
    format!("{} {}", picture.corner, picture.size)
}

/// What follows `f` or `s` in the class of an ink.
struct Class(Ink);

impl Display for Class {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Ink::Themed(colour) => write!(f, "t{colour:06x}"),
            Ink::Fixed(colour) => write!(f, "x{colour:06x}"),
            Ink::Translucent(colour, opacity) => write!(f, "t{colour:06x}{opacity:02x}"),
            named => write!(f, "{}", Ink::ALL.partition_point(|&ink| ink < named)),
        }
    }
}

/// The classes that give each ink to a fill and to a stroke.
fn ink_rules(inks: &[Ink], theme: Theme) -> String {
    let rule = |&ink: &Ink| {
        let ([red, green, blue, alpha], class) = (ink.rgba(theme), Class(ink));
        let paint = |what| match alpha {
            u8::MAX => format!("{what}:#{red:02x}{green:02x}{blue:02x}"),
            _ => format!(
                "{what}:#{red:02x}{green:02x}{blue:02x};{what}-opacity:{:.2}",
                f32::from(alpha) / 255.0
            ),
        };
        format!(".f{class}{{{}}}.s{class}{{fill:none;{}}}", paint("fill"), paint("stroke"))
    };
    inks.iter().map(rule).join("")
}

fn themed_rules(inks: &[Ink], theme: Option<Theme>) -> String {
    let [light, dark] = [theme.unwrap_or(Theme::Light), Theme::Dark].map(|theme| ink_rules(inks, theme));
    match theme {
        Some(_) => format!("{light}\n"),
        None => format!("{light}\n@media screen and (prefers-color-scheme:dark){{{dark}}}\n"),
    }
}

/// With no `theme`, it follows the viewer's light or dark scheme.
pub(super) fn style(theme: Option<Theme>) -> String {
    let [dash, gap] = Pen::DASHES;
    format!(
        "path{{stroke-linecap:round;stroke-linejoin:round}}.dashed{{stroke-dasharray:{dash} {gap}}}\n{}",
        themed_rules(Ink::ALL, theme)
    )
}

/// The id of a stamp among those of one puzzle. That of a cell's digit is a letter for its kind, then its symbol.
pub(super) fn stamp_id(stamp: Stamp) -> String {
    match stamp {
        Stamp::Given(digit) => format!("g{}", digit.symbol()),
        Stamp::Entry(digit) => format!("e{}", digit.symbol()),
        Stamp::Supposed(digit) => format!("s{}", digit.symbol()),
        Stamp::Mark(digit, _) => format!("m{}", digit.symbol()),
        Stamp::Marked(digit, look, Hue::CHAIN, _) => format!("{}{}", look.name(), digit.symbol()),
        Stamp::Marked(digit, look, hue, _) => format!("{}{}-{}", look.name(), digit.symbol(), hue.index()),
        Stamp::Shade(axis, tone) => format!("shade{}{}", axis as usize, tone as usize),
        Stamp::Patch(cells, tone) => {
            format!(
                "patch{}-{}",
                tone as usize,
                cells.iter().map(|cell| format!("{:02x}", cell.index())).join("")
            )
        }
    }
}

fn glyph_id(Glyph(weight, letter): Glyph) -> String {
    format!("{}{:x}", if weight == Weight::Bold { "b-" } else { "r-" }, u32::from(letter))
}

/// Writes shapes, and notes the stamps, glyphs and inks that they refer to.
#[derive(Default)]
pub(super) struct Writer {
    pub stamps: BTreeSet<Stamp>,
    glyphs: BTreeSet<Glyph>,
    /// The colours of rules.
    own_inks: BTreeSet<Ink>,
}

impl Writer {
    pub fn shapes(&mut self, shapes: &[Shape]) -> String {
        let mut out = String::new();
        for shape in shapes {
            match shape {
                Shape::Path { path, pen: Pen::Fill, ink } => {
                    put!(out, r#"<path class="f{}" d="{path}"/>"#, self.class(*ink))
                }
                Shape::Path { path, pen: pen @ (Pen::Solid(width) | Pen::Dashed(width)), ink } => {
                    let (ink, dashed) =
                        (self.class(*ink), if matches!(pen, Pen::Dashed(_)) { " dashed" } else { "" });
                    put!(
                        out,
                        r#"<path class="s{ink}{dashed}" stroke-width="{}" d="{path}"/>"#,
                        Number(*width)
                    );
                }
                Shape::Text(text) => self.text(text, &mut out),
                Shape::Stamp { stamp, at } => {
                    self.stamps.insert(*stamp);
                    put!(
                        out,
                        r##"<use href="#{}" x="{}" y="{}"/>"##,
                        stamp_id(*stamp),
                        Number(at.x),
                        Number(at.y)
                    );
                }
            }
        }
        out
    }

    fn class(&mut self, ink: Ink) -> Class {
        self.own_inks
            .extend(matches!(ink, Ink::Themed(_) | Ink::Fixed(_) | Ink::Translucent(..)).then_some(ink));
        Class(ink)
    }

    /// The classes that [`style`] lacks.
    pub fn own_style(&self, theme: Option<Theme>) -> String {
        match &self.own_inks.iter().copied().collect_vec()[..] {
            [] => String::new(),
            inks => themed_rules(inks, theme),
        }
    }

    fn text(&mut self, text: &Text, out: &mut String) {
        let (ink, at, scale) = (self.class(text.ink), text.at, text.size / Glyph::EM);
        put!(out, r#"<g class="f{ink}" transform="translate({at}) scale({scale:.5})">"#);
        for (glyph, offset) in text.glyphs() {
            self.glyphs.insert(glyph);
            put!(out, r##"<use href="#{}" x="{}"/>"##, glyph_id(glyph), Number(offset));
        }
        *out += "</g>";
    }

    pub fn definitions(mut self) -> String {
        let mut out = String::from("<defs>\n");
        for stamp in std::mem::take(&mut self.stamps) {
            put!(out, "<g id=\"{}\">{}</g>\n", stamp_id(stamp), self.shapes(&stamp.shapes()));
        }
        for glyph in self.glyphs {
            put!(out, "<path id=\"{}\" d=\"{}\"/>\n", glyph_id(glyph), glyph.outline());
        }
        out + "</defs>"
    }
}
