use sudocube_core::variant::drawing::{Colour, Point, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Refusal, RuleKind};

register! {
    RuleKind::items("even", &["cell"], build)
        .known_as("even cell")
        .described("A grey square holds an even digit.")
        .shown_by(r#"[{"cell": "R2C2"}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let cell = item.cell()?;
    rules.allow(cell, rules.size().digits().iter().filter(|digit| digit.value() % 2 == 0).collect());
    let corner =
        |(right, down): (f32, f32)| Point::centre(cell).moved(right * Shape::RING, down * Shape::RING);
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).to_vec();
    rules.draw(Shape::Polygon { corners, fill: Colour::SILVER, outline: None });
    Ok(())
}
