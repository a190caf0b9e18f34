//! 81 characters to candidates and back, a bit plane at a time: plane `k` holds the cells whose character
//! has bit `k` set.

use std::array;

use wide::u8x16;

use crate::{Candidates, Cells, Digit};

/// 81 characters, row by row, each a digit or one of the blanks `.` and `0`.
#[derive(Clone, Copy, Debug)]
pub struct Ascii([u8; 81]);

#[inline]
fn load(text: &[u8; 81], at: usize) -> u8x16 {
    bytemuck::pod_read_unaligned(&text[at..at + 16])
}

/// Adds `cells` to the plane of each bit of `symbol`.
#[inline]
fn paint(planes: &mut [Cells; 5], cells: Cells, symbol: u8) {
    for (bit, plane) in planes.iter_mut().enumerate() {
        if symbol >> bit & 1 == 1 {
            *plane |= cells;
        }
    }
}

impl Ascii {
    /// `text`, if it holds digits and dots alone.
    #[inline]
    pub fn new(text: &[u8; 81]) -> Option<Self> {
        let valid = |at| {
            let value = load(text, at) - u8x16::splat(b'0');
            value.min(u8x16::splat(9)).simd_eq(value) | load(text, at).simd_eq(u8x16::splat(b'.'))
        };
        let all = valid(0) & valid(16) & valid(32) & valid(48) & valid(64) & valid(65);
        (all.to_bitmask() == 0xffff).then_some(Self(*text))
    }

    /// The lowest digit of each cell, with `.` where there is none.
    #[inline]
    pub fn of(digits: &Candidates) -> Self {
        let mut planes = [Cells::NONE; 5];
        let mut blank = Cells::ALL;
        for digit in Digit::ALL {
            paint(&mut planes, digits[digit] & blank, b'0' + digit.value());
            blank -= digits[digit];
        }
        paint(&mut planes, blank, b'.');

        // Eight cells at a time, with room for the last eight to run over. Bit 5 is set in every character.
        let mut text = [0; 88];
        for band in 0..3 {
            let mut eights = [u64::from_le_bytes([1 << 5; 8]); 4];
            for (bit, plane) in planes.iter().enumerate() {
                let rows = plane.bands()[band];
                let cells = rows & 0o777 | rows >> 1 & 0o777_000 | rows >> 2 & 0o777_000_000;
                for (eight, bits) in eights.iter_mut().zip(cells.to_le_bytes()) {
                    *eight |= BIT_A_BYTE[usize::from(bits)] << bit;
                }
            }
            text[27 * band..][..32].copy_from_slice(eights.map(u64::to_le_bytes).as_flattened());
        }
        Self(array::from_fn(|at| text[at]))
    }

    /// The digit of each filled cell.
    #[inline]
    pub fn digits(&self) -> Candidates {
        let planes: [Cells; 4] = array::from_fn(|bit| self.plane(1 << bit));
        // The low four bits of `.` make 14, which is no digit.
        Candidates::from_fn(|digit| {
            let agreeing =
                |bit: usize| if digit.value() >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
            agreeing(0) & agreeing(1) & agreeing(2) & agreeing(3)
        })
    }

    #[inline]
    fn plane(&self, mask: u8) -> Cells {
        let mask = u8x16::splat(mask);
        let sixteen = |at| (load(&self.0, at) & mask).simd_eq(mask).to_bitmask();
        let band = |band: usize| {
            let cells = sixteen(27 * band) | sixteen(27 * band + 11) << 11;
            u128::from(cells & 0o777 | (cells & 0o777_000) << 1 | (cells & 0o777_000_000) << 2) << (32 * band)
        };
        Cells::from_bits(band(0) | band(1) | band(2))
    }

    /// Whether any cell is blank.
    #[inline]
    pub fn has_blank(&self) -> bool {
        self.0.iter().fold(false, |any, &symbol| any | (symbol <= b'0'))
    }

    /// The characters.
    #[inline]
    pub fn bytes(&self) -> &[u8; 81] {
        &self.0
    }
}

/// Each bit of the index, moved to the start of a byte of its own.
static BIT_A_BYTE: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{Candidate, Cell};

    #[test]
    fn planes_agree_with_one_cell_at_a_time() {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        for _ in 0..500 {
            let text: [u8; 81] = array::from_fn(|_| b".0123456789"[rng.random_range(0..11)]);
            let given =
                |cell: Cell| Some(Candidate::new(cell, Digit::new(text[cell.index()].wrapping_sub(b'0'))?));
            let digits: Candidates = Cell::ALL.into_iter().filter_map(given).collect();
            assert_eq!(Ascii::new(&text).unwrap().digits(), digits);
            assert_eq!(Ascii::of(&digits).0, text.map(|byte| if byte == b'0' { b'.' } else { byte }));
        }
    }

    #[test]
    fn any_other_byte_is_refused_anywhere() {
        for at in 0..81 {
            for byte in 0..=u8::MAX {
                let mut text = [b'5'; 81];
                text[at] = byte;
                assert_eq!(Ascii::new(&text).is_some(), byte == b'.' || byte.is_ascii_digit());
            }
        }
    }
}
