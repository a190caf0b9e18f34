use itertools::Itertools;
use sudocube_core::variant::drawing::{Colour, Shape};
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cell, Digits, Refusal, RuleKind};

use super::ends::Ends;

register! {
    RuleKind::lines("betweenline", build)
        .called("between")
        .known_as("between line")
        .described("The digits on a thin grey line lie strictly between those in the circles at its ends.")
        .shown_by(r#"[{"lines": [["R2C2", "R2C3", "R3C4", "R4C4"]]}]"#)
}

fn build(line: &[Cell], rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let ends = [line[0], line[line.len() - 1]];
    if line.len() > 2 {
        rules.clue(line, Ends(|low, high| Some(Digits::between(low + 1, high - 1))));
        for (&inner, end) in line[1..line.len() - 1].iter().cartesian_product(ends) {
            rules.differ([inner, end].into_iter().collect());
        }
        rules.differ(ends.into_iter().collect());
    }
    rules.draw(Shape::thread(line, Colour::GREY));
    ends.into_iter().for_each(|end| rules.draw(Shape::ring(end, Colour::GREY)));
    Ok(())
}
