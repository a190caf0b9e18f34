//! Colours, by what they mean.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
    /// The light one, with the grid and its digits in black and plain greys.
    Print,
}

macro_rules! inks {
    ($($ink:ident $light:literal $dark:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Ink {
            $($ink,)*
            /// A rule's own colour, `0xRRGGBB`. On dark paper it keeps its hue, and light and dark change places.
            Themed(u32),
            /// One that is the same on any paper.
            Fixed(u32),
            /// A themed one, and its opacity.
            Translucent(u32, u8),
        }

        impl Ink {
            /// All but the colours of rules.
            pub const ALL: &[Self] = &[$(Self::$ink),*];

            /// Red, green, blue and opacity.
            pub fn rgba(self, theme: Theme) -> [u8; 4] {
                u32::to_be_bytes(match (self, theme) {
                    (Self::Themed(colour), Theme::Dark) => on_dark_paper(colour),
                    (Self::Themed(colour) | Self::Fixed(colour), _) => colour << 8 | 0xff,
                    (Self::Translucent(colour, opacity), _) => {
                        u32::from_be_bytes(Self::Themed(colour).rgba(theme)) & !0xff | u32::from(opacity)
                    }
                    (Self::Text | Self::Frame, Theme::Print) => 0x000000ff,
                    (Self::Entry | Self::Faint | Self::Slate, Theme::Print) => 0x4d4d4dff,
                    (Self::Rule, Theme::Print) => 0x666666ff,
                    (_, Theme::Print) => return self.rgba(Theme::Light),
                    $((Self::$ink, Theme::Light) => $light, (Self::$ink, Theme::Dark) => $dark,)*
                })
            }
        }
    };
}

inks! {
    //          light      dark
    Paper       0xffffffff 0x161b22ff,
    Text        0x1b1f27ff 0xe9edf2ff,
    Faint       0x687180ff 0x939dabff,
    Rule        0xccd1d9ff 0x39414dff,
    Frame       0x2c333fff 0x8f9aa9ff,
    Entry       0x3c5a8cff 0xa3bce3ff,
    Truth       0xffc4002b 0xffc8401f,
    TruthEdge   0xd9a000c0 0xd9b04a90,
    Cover       0x1f7aff14 0x4d9bff1c,
    CoverEdge   0x3d7fdbc0 0x6aa9ffa8,
    Pattern     0xffd752ff 0x6b5210ff,
    PatternEdge 0xa87900ff 0xf0c549ff,
    Extra       0xecd5ffff 0x502c78ff,
    ExtraEdge   0x8438c9ff 0xcd9cffff,
    Chain       0x1660cfff 0x74b2ffff,
    Tie         0x1660cf38 0x74b2ff48,
    Weak        0xc75c00ff 0xffa552ff,
    Gain        0x0a7d45ff 0x55d993ff,
    GainTint    0x12b8662b 0x2fd68026,
    Loss        0xd11a2aff 0xff7d85ff,
    LossText    0x9c0c19ff 0xffe3e5ff,
    LossWash    0xf0283c20 0xff506430,
    LossTint    0xffcfd2ff 0x7a1d28ff,
    Rust        0xb04f00ff 0xffa552ff,
    Teal        0x00777dff 0x3fd6d6ff,
    Magenta     0xb81f8fff 0xff8fdcff,
    Olive       0x657000ff 0xc6d44dff,
    Slate       0x3d4655ff 0xd5dbe5ff,
}

/// White becomes the paper, and black becomes white.
fn on_dark_paper(colour: u32) -> u32 {
    let [_, channels @ ..] = colour.to_be_bytes();
    let [low, high] = [channels.iter().min(), channels.iter().max()].map(|it| u32::from(*it.unwrap_or(&0)));
    let mut rgba = Ink::Paper.rgba(Theme::Dark);
    for (paper, channel) in rgba.iter_mut().zip(channels) {
        let flipped = 255 + u32::from(channel) - low - high;
        *paper += (flipped * u32::from(255 - *paper) / 255) as u8;
    }
    u32::from_be_bytes(rgba)
}

/// The colour of a chain, or of one case of a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Hue(usize);

impl Hue {
    const INKS: [Ink; 6] = [Ink::Chain, Ink::Rust, Ink::Teal, Ink::Magenta, Ink::Olive, Ink::Slate];
    pub const CHAIN: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::INKS.len()).map(Self)
    }

    /// After the last, the colours come round again.
    pub fn of_case(index: usize) -> Self {
        Self(index % Self::INKS.len())
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn ink(self) -> Ink {
        Self::INKS[self.0]
    }
}
