//! Killers as newspapers print them: symmetric, and with no givens.

use anyhow::Result;

use crate::report::Row;
use crate::report::Target::Under;
use crate::suite::Session;

const COUNT: usize = 50;

impl Session<'_> {
    pub fn generate_killers(&self) -> Result<Vec<Row>> {
        let row = |grade| {
            let order = format!("--rules killer --symmetry rotate180 --grade {grade}");
            let seconds = self.cost(self.generate(&order, COUNT))?.seconds;
            let each = (seconds / COUNT as f64, " s");
            Ok(Row::figure(COUNT, seconds, &format!("one killer of the grade {grade}"), each, Under(1.0)))
        };
        ["Easy", "Medium", "Hard"].into_iter().map(row).collect()
    }
}
