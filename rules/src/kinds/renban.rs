use itertools::Itertools;
use sudocube_core::notation::alternatives;
use sudocube_core::variant::SIDE;
use sudocube_core::variant::clue::{Condition, Reason, View, combinations};
use sudocube_core::variant::drawing::{Colour, Shape};
use sudocube_core::variant::rules::Builder;
use sudocube_core::variant::{Cell, Digit, Digits, Refusal, RuleKind};

register! {
    RuleKind::lines("renban", build)
        .known_as("renban line")
        .described("A purple line holds consecutive digits, each once, in any order.")
        .shown_by(r#"[{"lines": [["R2C2", "R2C3", "R3C4"]]}]"#)
}

fn build(line: &[Cell], rules: &mut Builder<'_>) -> Result<(), Refusal> {
    rules.distinct(line, None)?;
    rules.clue(line, Run { top: rules.size().top().value() });
    rules.draw(Shape::band(line, Colour(0xe9b8f0)));
    Ok(())
}

#[derive(Debug)]
struct Run {
    top: i32,
}

impl Run {
    fn all(&self, length: usize) -> impl Iterator<Item = Digits> + use<> {
        let length = length as i32;
        (length..=self.top).map(move |high| Digits::between(high - length + 1, high))
    }
}

impl Condition for Run {
    fn obeys(&self, digits: &[Digit]) -> bool {
        digits.iter().sorted().tuple_windows().all(|(one, next)| one.value() + 1 == next.value())
    }

    fn narrow(&self, cells: &mut [Digits]) -> Option<Digits> {
        let mut supported = [Digits::NONE; SIDE];
        let held = (self.all(cells.len()))
            .filter(|&run| combinations::arrange(cells, run, &mut supported))
            .reduce(|common, run| common & run)?;
        cells.copy_from_slice(&supported[..cells.len()]);
        Some(held)
    }

    fn demand(&self, view: &View<'_>) -> Option<String> {
        Some(format!("is a run of {} digits", view.cells.len()))
    }

    fn reasons(&self, view: &View<'_>) -> Vec<Reason> {
        let fits = |&run: &Digits| combinations::arrange(view.digits, run, &mut [Digits::NONE; SIDE]);
        let runs = self.all(view.cells.len()).filter(fits).collect_vec();
        let Some(held) = runs.iter().copied().reduce(|common, run| common & run) else {
            return vec![Reason::broken(2, "no run fits the line".into())];
        };
        let names = runs.iter().filter_map(|run| Some(format!("{} to {}", run.first()?, run.last()?)));
        let clause = format!("the run can only be {}", alternatives(names));
        let any: Digits = runs.iter().copied().collect();
        let kept = view.digits.iter().map(|&digits| digits & any).collect_vec();
        vec![Reason::keeping(&kept, runs.len(), clause).needing(held, view)]
    }
}
