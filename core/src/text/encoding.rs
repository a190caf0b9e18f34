//! Telling the encoding of a text, and text from other files. Puzzles, scripts and traces all come this way.

use std::borrow::Cow;

use super::read_error::ReadError;
use super::utf16::Utf16;

const UNPACK: &str = "unpack it first";
const TYPE_IN: &str = "type the puzzle in";
const EXPORT: &str = "save it as text or CSV";

/// How a file starts, what it then is, and what to do about it.
const SIGNATURES: [(&[u8], &str, &str); 15] = [
    (b"\x89PNG", "a PNG image", TYPE_IN),
    (b"\xff\xd8\xff", "a JPEG image", TYPE_IN),
    (b"GIF87a", "a GIF image", TYPE_IN),
    (b"GIF89a", "a GIF image", TYPE_IN),
    (b"%PDF-", "a PDF document", EXPORT),
    (b"{\\rtf", "an RTF document", EXPORT),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word document", EXPORT),
    (b"PK\x03\x04", "a zip archive, workbook or document", "unpack it, or save it as text or CSV"),
    (b"\x1f\x8b", "compressed with gzip", UNPACK),
    (b"BZh91AY", "compressed with bzip2", UNPACK),
    (b"\xfd7zXZ", "compressed with xz", UNPACK),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"\xff\xfe\0\0", "in UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "in UTF-32", "save it as UTF-8"),
];

/// The most bytes that an encoding is told from.
const LONGEST_HEAD: usize = 1 << 10;
/// A line with so many digits may be a puzzle whose writer waits for an answer, so the head ends with it.
const DIGITS_IN_A_HEAD: usize = 3;
/// In UTF-16, ASCII has a zero in every other byte. Asking for one in this many leaves room for other scripts.
const BYTES_A_ZERO: usize = 8;
/// Random bytes have a control character in every ten or so, and text next to none.
const BYTES_A_CONTROL: usize = 20;

/// How a text is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, or plain ASCII.
    #[default]
    Utf8,
    /// UTF-16, with the low byte first.
    Utf16Le,
    /// UTF-16, with the high byte first.
    Utf16Be,
    /// What is taken for any text that is in none of the others.
    Windows1252,
}

impl Encoding {
    /// The encoding of the input that starts with `head`. Windows-1252 shows only later, and passes for UTF-8.
    fn of_head(head: &[u8]) -> Result<Self, ReadError> {
        if let Some((_, kind, remedy)) = SIGNATURES.iter().find(|(start, ..)| head.starts_with(start)) {
            return Err(ReadError::new(format_args!("the input is {kind}, not plain text: {remedy}")));
        }
        let unicode = [Self::Utf8, Self::Utf16Le, Self::Utf16Be];
        if let Some(marked) = unicode.into_iter().find(|it| head.starts_with(it.byte_order_mark())) {
            return Ok(marked);
        }
        let zeros = |from: usize| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        for (encoding, high, low) in
            [(Self::Utf16Le, zeros(1), zeros(0)), (Self::Utf16Be, zeros(0), zeros(1))]
        {
            // A binary file has about as many zeros in its low bytes.
            if high > head.len() / BYTES_A_ZERO && high > low + low / 4 {
                return Ok(encoding);
            }
        }
        // Tabs, line ends, escapes and the end-of-file byte of DOS do occur in text.
        let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
        match controls > head.len() / BYTES_A_CONTROL {
            true => Err(ReadError::new("the input is binary, not text")),
            false => Ok(Self::Utf8),
        }
    }

    fn byte_order_mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"\xef\xbb\xbf",
            Self::Utf16Le => b"\xff\xfe",
            Self::Utf16Be => b"\xfe\xff",
            Self::Windows1252 => b"",
        }
    }

    /// The decoder, if this encoding does not agree with ASCII.
    fn wide_decoder(self) -> Option<Utf16> {
        match self {
            Self::Utf16Le => Some(Utf16::new(u16::from_le_bytes)),
            Self::Utf16Be => Some(Utf16::new(u16::from_be_bytes)),
            Self::Utf8 | Self::Windows1252 => None,
        }
    }

    /// The bytes that [`decode`] makes `text` of.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => {
                let byte = |letter| (0..=u8::MAX).find(|&byte| windows_1252(byte) == letter);
                text.chars().map(|letter| byte(letter).unwrap_or(b'?')).collect()
            }
        }
    }
}

/// Turns a stream into bytes that agree with ASCII and have no byte-order mark. Its lines are for [`decode_line`].
///
/// The result does not depend on how the stream is cut into pieces.
#[derive(Default)]
pub struct Decoder {
    /// The first bytes, until they are enough to tell the encoding.
    head: Vec<u8>,
    knows_encoding: bool,
    utf16: Option<Utf16>,
}

impl Decoder {
    /// Appends what `piece` completes to `text`. An empty piece ends the stream.
    pub fn push(&mut self, piece: &[u8], text: &mut Vec<u8>) -> Result<(), ReadError> {
        let is_last = piece.is_empty();
        if self.knows_encoding {
            self.append(piece, is_last, text);
            return Ok(());
        }
        self.head.extend_from_slice(piece);
        let Some(length) = head_length(&self.head).or(is_last.then_some(self.head.len())) else {
            return Ok(());
        };
        let start = std::mem::take(&mut self.head);
        let encoding = Encoding::of_head(&start[..length])?;
        self.knows_encoding = true;
        self.utf16 = encoding.wide_decoder();
        self.append(start.strip_prefix(encoding.byte_order_mark()).unwrap_or(&start), is_last, text);
        Ok(())
    }

    /// About how many bytes of the stream make one of the text.
    pub fn bytes_per_letter(&self) -> u64 {
        if self.utf16.is_some() { 2 } else { 1 }
    }

    fn append(&mut self, piece: &[u8], is_last: bool, text: &mut Vec<u8>) {
        match &mut self.utf16 {
            Some(decoder) => text.extend_from_slice(decoder.decode(piece, is_last).as_bytes()),
            None => text.extend_from_slice(piece),
        }
    }
}

/// How many of `bytes` the encoding is told from, if that many have come.
fn head_length(bytes: &[u8]) -> Option<usize> {
    let mut digits = 0;
    for (at, byte) in bytes.iter().enumerate() {
        digits += usize::from(matches!(byte, b'1'..=b'9' | b'.'));
        if at + 1 == LONGEST_HEAD || digits >= DIGITS_IN_A_HEAD && matches!(byte, b'\n' | b'\r') {
            return Some(at + 1);
        }
    }
    None
}

/// A whole file as text, with its byte-order mark if it has one. Nothing is lost: it encodes to the same bytes.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Encoding), ReadError> {
    let encoding = Encoding::of_head(bytes)?;
    if let Some(mut decoder) = encoding.wide_decoder() {
        let text = decoder.decode(bytes, true);
        if encoding.encode(&text) != bytes {
            return Err(ReadError::new("the input is damaged UTF-16: save it as UTF-8"));
        }
        return Ok((text.into(), encoding));
    }
    match decode_line(bytes) {
        Cow::Borrowed(text) => Ok((text.into(), Encoding::Utf8)),
        Cow::Owned(_) if bytes.starts_with(encoding.byte_order_mark()) => {
            Err(ReadError::new("the input is damaged UTF-8: save it again"))
        }
        Cow::Owned(text) => Ok((text.into(), Encoding::Windows1252)),
    }
}

/// A line as text: borrowed if it is UTF-8, and otherwise as Windows-1252, in which any bytes are valid.
pub fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| line.iter().copied().map(windows_1252).collect(), Cow::Borrowed)
}

/// It is Latin-1 but for 32 bytes. A crate for this would add its tables of Asian encodings to the WebAssembly file.
fn windows_1252(byte: u8) -> char {
    const FROM_128: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let own = (128..160).contains(&byte).then(|| FROM_128.chars().nth(usize::from(byte - 128)));
    own.flatten().unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_is_that_of_the_web() {
        let bytes: Vec<u8> = (0..=u8::MAX).collect();
        let text = decode_line(&bytes);
        assert_eq!(text, encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes).0);
        assert_eq!(Encoding::Windows1252.encode(&text), bytes);
    }
}
