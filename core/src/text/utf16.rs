//! UTF-16 that arrives in pieces, which may end within a letter.

use std::char::REPLACEMENT_CHARACTER;

pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a letter that the next piece completes.
    waiting: Vec<u8>,
}

impl Utf16 {
    pub fn new(unit: fn([u8; 2]) -> u16) -> Self {
        Self { unit, waiting: Vec::new() }
    }

    /// The letters that are whole by now. A malformed one becomes U+FFFD.
    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> String {
        self.waiting.extend_from_slice(piece);
        let mut units: Vec<u16> = self.waiting.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        self.waiting.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        text.extend((is_last && !self.waiting.is_empty()).then_some(REPLACEMENT_CHARACTER));
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cut_of_any_prefix_reads_as_on_the_web() {
        let units = "a😀é".encode_utf16().chain([0xd800, 0x41, 0xdc00, 0xd800]).chain("😀".encode_utf16());
        let all: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
        for bytes in (0..=all.len()).map(|length| &all[..length]) {
            for (first, second) in (0..=bytes.len()).map(|cut| bytes.split_at(cut)) {
                let mut decoder = Utf16::new(u16::from_le_bytes);
                let text = decoder.decode(first, false) + &decoder.decode(second, true);
                assert_eq!(text, encoding_rs::UTF_16LE.decode_without_bom_handling(bytes).0);
            }
        }
    }
}
