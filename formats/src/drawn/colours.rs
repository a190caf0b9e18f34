//! Colours as a drawing has them, and as prose names them.

use serde_json::Value;
use sudocube_core::variant::drawing::Colour;

/// Colours that are no further apart may go by one name. The unit is a degree of hue.
pub(super) const NEAR: u32 = 50;
/// Those that are no further apart are the same to the eye.
pub(super) const ALIKE: u32 = 15;
const FAR: u32 = 360;

/// Each name, with a colour of the hue that setters mean by it. The first of like hues is the one that messages use.
const NAMES: [(&str, u32); 22] = [
    ("white", 0xffffff),
    ("grey", 0xaaaaaa),
    ("black", 0x000000),
    ("red", 0xff0000),
    ("orange", 0xff8c00),
    ("yellow", 0xfff000),
    ("green", 0x00ff00),
    ("turquoise", 0x00ffe6),
    ("blue", 0x0080ff),
    ("purple", 0xbf00ff),
    ("pink", 0xff00a0),
    ("silver", 0xaaaaaa),
    ("peach", 0xff6600),
    ("brown", 0xff7000),
    ("gold", 0xffc800),
    ("golden", 0xffc800),
    ("lime", 0x66ff00),
    ("teal", 0x00ffe6),
    ("cyan", 0x00ffff),
    ("lavender", 0x7700ff),
    ("violet", 0x9900ff),
    ("magenta", 0xff00ff),
];
/// How many of them messages use.
const PLAIN_NAMES: usize = 11;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    White,
    Grey,
    Black,
    Hue(u32),
}

pub(super) fn named(word: &str) -> Option<Colour> {
    NAMES.iter().find(|(name, _)| *name == word).map(|&(_, rgb)| Colour(rgb))
}

pub(super) fn name(colour: Colour) -> &'static str {
    let nearest = NAMES[..PLAIN_NAMES].iter().min_by_key(|&&(_, rgb)| distance(colour, Colour(rgb)));
    nearest.map_or("", |&(name, _)| name)
}

/// What a field of a drawing looks like on white paper. A colour that cannot be read is grey.
pub(super) fn of(field: &Value) -> Colour {
    let text = match field {
        Value::String(text) => text.trim().to_ascii_lowercase(),
        Value::Number(_) => return Colour::GREY,
        _ => return Colour::WHITE,
    };
    if ["", "none", "transparent"].contains(&&*text) {
        return Colour::WHITE;
    }
    let figures = text
        .strip_prefix('#')
        .and_then(|hex| hex.chars().map(|it| it.to_digit(16)).collect::<Option<Vec<_>>>());
    let channels: Vec<u32> = match figures {
        Some(figures) if matches!(figures.len(), 3 | 4) => {
            figures.iter().map(|figure| figure * 0x11).collect()
        }
        Some(figures) if matches!(figures.len(), 6 | 8) => {
            figures.chunks(2).map(|it| it[0] * 0x10 + it[1]).collect()
        }
        _ => return named(&text).unwrap_or(Colour::GREY),
    };
    let opacity = channels.get(3).copied().unwrap_or(0xff);
    Colour(channels[..3].iter().fold(0, |rgb, channel| rgb << 8 | (0xff - (0xff - channel) * opacity / 0xff)))
}

pub(super) fn is_white(colour: Colour) -> bool {
    tone(colour) == Tone::White
}

pub(super) fn distance(one: Colour, other: Colour) -> u32 {
    match (tone(one), tone(other)) {
        (Tone::Hue(one), Tone::Hue(other)) => one.abs_diff(other).min(360 - one.abs_diff(other)),
        (one, other) if one == other => 0,
        (Tone::Grey, Tone::Black) | (Tone::Black, Tone::Grey) => NEAR - 10,
        _ => FAR,
    }
}

fn tone(colour: Colour) -> Tone {
    let [_, red, green, blue] = colour.0.to_be_bytes().map(i32::from);
    let most = red.max(green).max(blue);
    let chroma = most - red.min(green).min(blue);
    let hue = match chroma {
        0..20 if most > 245 && chroma < 8 => return Tone::White,
        0..20 if most < 70 => return Tone::Black,
        0..20 => return Tone::Grey,
        _ if most == red => 60 * (green - blue) / chroma,
        _ if most == green => 120 + 60 * (blue - red) / chroma,
        _ => 240 + 60 * (red - green) / chroma,
    };
    Tone::Hue(hue.rem_euclid(360) as u32)
}
