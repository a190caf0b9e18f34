//! Reads our own PDF files back: each page's texts, by way of the embedded fonts' maps.

mod measure;

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;

use crate::{EASY, command, folder, run_in};

/// Of Noto Sans, in font sizes.
const DIGIT_WIDTH: f32 = 0.572;
/// No two letters of a word are moved further apart.
const KERNING: f32 = 0.2;

/// A run of glyphs, and where it starts in the picture or on the page that it is part of.
pub struct Shown {
    pub text: String,
    pub at: [f32; 2],
    pub size: f32,
    pub is_bold: bool,
    /// The index of that picture on its page.
    pub picture: Option<usize>,
}

pub struct Page(pub Vec<Shown>);

impl Page {
    /// All that is outside pictures.
    pub fn texts(&self) -> Vec<&str> {
        self.0.iter().filter(|it| it.picture.is_none()).map(|it| &*it.text).collect()
    }

    /// The large digits of each board with this many cells a row, as a line. The givens alone are bold.
    pub fn boards(&self, side: usize, has_entries: bool) -> Vec<String> {
        let digits =
            self.0.iter().filter(|it| it.picture.is_some() && it.size > 20.0 && (has_entries || it.is_bold));
        let line = |digits: Vec<&Shown>| {
            let mut cells = vec!["."; side * side];
            digits
                .iter()
                .for_each(|it| cells[it.at[1] as usize / 60 * side + it.at[0] as usize / 60] = &it.text);
            cells.concat()
        };
        digits.chunk_by(|it| it.picture).into_iter().map(|(_, digits)| line(digits.collect())).collect()
    }
}

pub struct Pdf {
    bytes: Vec<u8>,
    /// The same, with `?` for each byte that is not ASCII.
    pub text: String,
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// The bytes of a string, `<0041>` or `(\000A)`, and what follows it.
fn string(text: &str) -> (Vec<u8>, &str) {
    if let Some((digits, rest)) = text.strip_prefix('<').and_then(|text| text.split_once('>')) {
        return (
            (0..digits.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap())
                .collect(),
            rest,
        );
    }
    let (mut bytes, mut rest) = (Vec::new(), &text[1..]);
    let mut depth = 0;
    while depth > 0 || !rest.starts_with(')') {
        depth += i32::from(rest.starts_with('(')) - i32::from(rest.starts_with(')'));
        let (byte, length) = match rest.as_bytes() {
            [b'\\', b'0'..=b'7', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', letter, ..] => {
                (b"btn\0fr".iter().position(|it| it == letter).map_or(*letter, |at| at as u8 + 8), 2)
            }
            other => (other[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    (bytes, &rest[1..])
}

impl Pdf {
    pub fn new(bytes: Vec<u8>) -> Self {
        let text: String =
            bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '?' }).collect();
        assert!(text.starts_with("%PDF-") && text.trim_end().ends_with("%%EOF"));
        Self { bytes, text }
    }

    /// What the command writes on standard output.
    pub fn of(folder: &Path, arguments: &[&str], input: &str) -> Self {
        let mut command = assert_cmd::Command::from_std(command());
        let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
        assert!(!output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        Self::new(output.stdout)
    }

    /// The file from the start of the object that `key` first refers to in `text`.
    fn object(&self, text: &str, key: &str) -> &str {
        &self.text[self.text.find(&format!("\n{} 0 obj", between(text, key, " 0 R").trim())).unwrap()..]
    }

    fn stream(&self, text: &str, key: &str) -> String {
        String::from_utf8(self.binary_stream(text, key)).unwrap()
    }

    fn binary_stream(&self, text: &str, key: &str) -> Vec<u8> {
        let object = self.object(text, key);
        let start = self.text.len() - object.split_once("stream\n").unwrap().1.len();
        let length: usize = between(object, "/Length ", "\n").parse().unwrap();
        miniz_oxide::inflate::decompress_to_vec_zlib(&self.bytes[start..start + length]).unwrap()
    }

    /// Whether a font is bold, and the text of each of its codes.
    fn font(&self, font: &str) -> (bool, HashMap<Vec<u8>, String>) {
        let pair = |line: &str| {
            let (code, rest) = string(line);
            let units =
                string(rest.trim()).0.chunks(2).map(|it| u16::from_be_bytes([it[0], it[1]])).collect_vec();
            (code, String::from_utf16(&units).unwrap())
        };
        let map = self.stream(font, "/ToUnicode");
        let pairs =
            map.split_once("beginbfchar").unwrap().1.lines().filter(|line| line.starts_with('<')).map(pair);
        (between(font, "/BaseFont", "\n").contains("Bold"), pairs.collect())
    }

    fn page_objects(&self) -> impl Iterator<Item = &str> {
        self.text.split("/Type /Page\n").skip(1)
    }

    /// The operators of each page.
    pub fn contents(&self) -> impl Iterator<Item = String> {
        self.page_objects().map(|page| self.stream(page, "/Contents"))
    }

    pub fn pages(&self) -> Vec<Page> {
        self.page_objects().map(|page| self.page(page)).collect()
    }

    fn page(&self, page: &str) -> Page {
        let content = self.stream(page, "/Contents");
        let mut fonts = HashMap::new();
        let mut shown = Vec::new();
        // Each picture has a matrix of its own. That of the page does not scale.
        let mut matrices = Vec::new();
        let mut picture = None;
        let mut font = ("", 0.0);
        let mut at = [0.0; 2];
        for line in content.lines() {
            match line.split(' ').collect_vec()[..] {
                ["1", .., "cm"] => picture = None,
                [.., "cm"] => {
                    matrices.push(line);
                    matrices.dedup();
                    picture = Some(matrices.len() - 1);
                }
                [key, size, "Tf"] => font = (key, size.parse().unwrap()),
                [.., x, y, "Tm"] => at = [x, y].map(|it| it.parse().unwrap()),
                [.., "TJ" | "Tj"] => {
                    let (is_bold, map) = fonts.entry(font.0).or_insert_with(|| {
                        let resources = self.object(page, "/Resources");
                        self.font(self.object(between(resources, "/Font <<", ">>"), font.0))
                    });
                    let mut text = String::new();
                    let mut rest = line;
                    while let Some(start) = rest.find(['(', '<']) {
                        // The digits of a row are one run, with a gap between two cells.
                        let gap = rest[..start].trim().parse().map_or(0.0, |shift: f32| shift / -1000.0);
                        if picture.is_some() && gap.abs() > KERNING {
                            let width = DIGIT_WIDTH * text.len() as f32;
                            let text = std::mem::take(&mut text);
                            shown.push(Shown { text, at, size: font.1, is_bold: *is_bold, picture });
                            at[0] += (width + gap) * font.1;
                        }
                        let (codes, after) = string(&rest[start..]);
                        text.extend(codes.chunks(2).map(|code| map[code].as_str()));
                        rest = after;
                    }
                    shown.push(Shown { text, at, size: font.1, is_bold: *is_bold, picture });
                }
                _ => {}
            }
        }
        Page(shown)
    }
}

#[test]
fn any_letter_of_the_font_prints_from_an_embedded_subset() {
    let title = "Łódź, Ελλάδα, Київ, official (1)";
    let pdf = Pdf::of(Path::new("."), &["rate", "-f", "pdf", "--title", title, EASY], "");
    assert_eq!(pdf.pages()[0].texts()[1], title);
    assert_eq!([pdf.text.matches("/Subtype /Type0").count(), pdf.text.matches("/FontFile2").count()], [2, 2]);
    assert!(pdf.text.contains("+NotoSans-Bold") && pdf.bytes.len() < notosans::BOLD_TTF.len() / 10);
}

#[test]
fn a_letter_that_the_font_lacks_gets_a_warning() {
    let folder = folder(&[]);
    let ran = run_in(folder.path(), &["rate", "-f", "pdf", "-o", "a.pdf", "--title", "数独 1", EASY], "");
    assert!(
        ran.status == 0
            && ran.err.contains("lacks '数' (U+6570), '独' (U+72EC)")
            && ran.err.contains("--font"),
        "{ran:?}"
    );
    assert_eq!(Pdf::new(std::fs::read(folder.path().join("a.pdf")).unwrap()).pages()[0].texts()[1], "?? 1");
}

#[test]
fn another_font_takes_the_place_of_ours_unless_it_is_of_no_use() {
    let folder = folder(&[("text.ttf", "no font")]);
    let mut restricted = notosans::ITALIC_TTF.to_vec();
    let record = restricted.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(restricted[record + 8..record + 12].try_into().unwrap()) as usize;
    restricted[table + 9] = 2;
    for (name, bytes) in
        [("i.ttf", notosans::ITALIC_TTF), ("cut.ttf", &notosans::ITALIC_TTF[..3000]), ("r.ttf", &restricted)]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let pdf = Pdf::of(folder.path(), &["generate", "-f", "pdf", "--font", "i.ttf"], "");
    assert!(pdf.text.contains("+NotoSans-Italic") && pdf.text.matches("/FontFile2").count() == 1);
    for (font, cause) in [
        ("text.ttf", "no TrueType"),
        ("cut.ttf", "cut.ttf: it"),
        ("r.ttf", "licence"),
        ("none.ttf", "none.ttf"),
        ("i.ttf", "also an input"),
    ] {
        let ran = run_in(folder.path(), &["rate", "-f", "pdf", "--font", font, "-o", "i.ttf", EASY], "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}
