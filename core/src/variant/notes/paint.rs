//! Colours as authors write them.

use itertools::Itertools;
use serde_json::Value;

use crate::variant::drawing::Colour;

/// The colours that a cell may name by their number.
const NUMBERED: [u32; 11] = [
    0xa8a8a8, 0x000000, 0xffa0a0, 0xffdf61, 0xfeffaf, 0xb0ffb0, 0x61d060, 0xd0d0ff, 0x8180f0, 0xff08ff,
    0xffd0d0,
];

/// The commonest names of CSS.
const NAMED: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("white", 0xffffff),
    ("gray", 0x808080),
    ("grey", 0x808080),
    ("silver", 0xc0c0c0),
    ("red", 0xff0000),
    ("orange", 0xffa500),
    ("gold", 0xffd700),
    ("yellow", 0xffff00),
    ("green", 0x008000),
    ("cyan", 0x00ffff),
    ("blue", 0x0000ff),
    ("purple", 0x800080),
    ("magenta", 0xff00ff),
    ("pink", 0xffc0cb),
    ("brown", 0xa52a2a),
];

/// A colour that may let through what lies beneath it. It is numbers, so no text of a user's gets into a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// Its hue.
    pub colour: Colour,
    /// From 0 for none to 255 for solid.
    pub opacity: u8,
}

impl Paint {
    pub(super) const NONE: Self = Self { colour: Colour::WHITE, opacity: 0 };
    pub(super) const BLACK: Self = Self::solid(Colour::BLACK.0);

    const fn solid(rgb: u32) -> Self {
        Self { colour: Colour(rgb), opacity: u8::MAX }
    }

    /// `None` if no colour is given. One that cannot be read is grey, so that its drawing still shows.
    pub(super) fn read(value: &Value) -> Option<Self> {
        let text = match value {
            Value::String(text) if !text.trim().is_empty() => text.trim().to_ascii_lowercase(),
            Value::Number(number) => number.to_string(),
            _ => return None,
        };
        let numbered = || NUMBERED.get(text.parse::<usize>().ok()?).copied();
        let named = || NAMED.iter().find(|(name, _)| *name == text).map(|&(_, rgb)| rgb);
        Some(match &*text {
            "none" | "transparent" => Self::NONE,
            _ => from_hex(&text)
                .or_else(|| from_function(&text))
                .unwrap_or_else(|| Self::solid(numbered().or_else(named).unwrap_or(Colour::GREY.0))),
        })
    }

    fn from_channels(channels: &[u8]) -> Option<Self> {
        let (&[red, green, blue], rest) = channels.split_first_chunk()?;
        let colour = Colour(u32::from_be_bytes([0, red, green, blue]));
        Some(Self { colour, opacity: rest.first().copied().unwrap_or(u8::MAX) })
    }
}

/// `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
fn from_hex(text: &str) -> Option<Paint> {
    let figures: Vec<u8> = text
        .strip_prefix('#')?
        .chars()
        .map(|figure| Some(figure.to_digit(16)? as u8))
        .collect::<Option<_>>()?;
    let channels = match figures.len() {
        3 | 4 => figures.iter().map(|figure| figure * 0x11).collect_vec(),
        6 | 8 => figures.chunks(2).map(|pair| pair[0] * 0x10 + pair[1]).collect_vec(),
        _ => return None,
    };
    Paint::from_channels(&channels)
}

/// `rgb(255, 0, 0)` or `rgba(255, 0, 0, 0.5)`.
fn from_function(text: &str) -> Option<Paint> {
    let arguments = text.strip_prefix("rgba(").or_else(|| text.strip_prefix("rgb("))?.strip_suffix(')')?;
    let channel = |(number, scale): (&str, f32)| Some((number.trim().parse::<f32>().ok()? * scale) as u8);
    let channels: Vec<u8> =
        arguments.split(',').zip([1.0, 1.0, 1.0, 255.0]).map(channel).collect::<Option<_>>()?;
    Paint::from_channels(&channels)
}
