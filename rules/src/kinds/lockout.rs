use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cell, Digits, Refusal, RuleKind};

use super::ends::Ends;

register! {
    RuleKind::lines("lockout", build)
        .known_as("lockout line")
        .described("The diamonds at a line's ends differ by at least half the highest digit, rounded down, and its other digits lie outside their range.")
        .shown_by(r#"[{"lines": [["R2C2", "R2C3", "R3C4", "R4C4"]]}]"#)
}

const BLUE: Colour = Colour(0x7f9fe0);

fn build(line: &[Cell], rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let ends = [line[0], line[line.len() - 1]];
    let all = rules.size().digits();
    let least = rules.size().top().value() / 2;
    rules.state(format!(
        "The diamonds at a line's ends differ by at least {least}, and its other digits lie outside their range."
    ));
    if line.len() > 1 {
        rules.bond(ends, |one, other| (one - other).abs() >= least);
    }
    if line.len() > 2 {
        rules.clue(
            line,
            Ends(move |low, high| (high - low >= least).then(|| all - Digits::between(low, high))),
        );
    }
    rules.draw(Shape::thread(line, BLUE));
    for end in ends {
        let corners = [(0.0, -0.45), (0.45, 0.0), (0.0, 0.45), (-0.45, 0.0)]
            .map(|(right, down)| Point::centre(end).moved(right, down));
        rules.draw(Shape::Polygon { corners: corners.to_vec(), fill: Colour::WHITE, outline: Some(BLUE) });
    }
    Ok(())
}
