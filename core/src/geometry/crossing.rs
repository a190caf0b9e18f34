use super::{Cells, House, table};

/// A box and a line that pass through each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing {
    /// The box.
    pub r#box: House,
    /// The row or column.
    pub line: House,
    /// The three cells in both.
    pub shared: Cells,
    /// The box's other six cells.
    pub rest_of_box: Cells,
    /// The line's other six cells.
    pub rest_of_line: Cells,
}

impl Crossing {
    /// All 54: with columns, then with rows; each by box, then line.
    pub fn all() -> &'static [Self; 54] {
        static ALL: [Crossing; 54] = table!(54, |index| {
            let r#box = House::BOXES[index % 27 / 3];
            let diagonal = r#box.cell(index % 3 * 4);
            Crossing::new(r#box, if index < 27 { diagonal.column() } else { diagonal.row() })
        });
        &ALL
    }

    /// The crossing of a box and a line. They share no cell if the line misses the box.
    pub const fn new(r#box: House, line: House) -> Self {
        let (in_box, in_line) = (Cells::of_house(r#box).bits(), Cells::of_house(line).bits());
        Self {
            r#box,
            line,
            shared: Cells::from_bits(in_box & in_line),
            rest_of_box: Cells::from_bits(in_box & !in_line),
            rest_of_line: Cells::from_bits(in_line & !in_box),
        }
    }
}
