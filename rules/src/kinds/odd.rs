use sudocube_core::variant::drawing::{Colour, Shape};
use sudocube_core::variant::rules::{Builder, Item};
use sudocube_core::variant::{Refusal, RuleKind};

register! {
    RuleKind::items("odd", &["cell"], build)
        .known_as("odd cell")
        .described("A grey circle holds an odd digit.")
        .shown_by(r#"[{"cell": "R2C2"}]"#)
}

fn build(item: &Item<'_>, rules: &mut Builder<'_>) -> Result<(), Refusal> {
    let cell = item.cell()?;
    rules.allow(cell, rules.size().digits().iter().filter(|digit| digit.value() % 2 == 1).collect());
    rules.draw(Shape::bulb(cell, Colour::SILVER));
    Ok(())
}
