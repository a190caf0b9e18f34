use serde_json::{Value, json};
use sudocube_core::variant::Cells;
use sudocube_core::write::Form;
use sudocube_dsl::{BodyCounts, Playable, StatementCount, TracedStep};

use super::{Fields, Step, Suspected, TRACE_FORMAT, WithSuspects};
use crate::pointer::Pointer;
use crate::text::position;
use crate::{Hint, Level, Mistake};

const BEFORE_STEP: [(&str, Form); 2] = [("board", Form::Line), ("candidates", Form::Candidates)];

/// The results of `hint`. Below [`Level::Step`], a step has only what that level tells.
pub fn hint<B: Playable>(hint: &Hint<B>, level: Level, fields: &Fields) -> Value {
    let of_steps = fields.inside("steps").unwrap_or(Fields::USUAL);
    let step = |((board, traced), highlight): ((B, &TracedStep<B>), Cells)| {
        let (technique, rating) = (traced.step.technique, traced.step.rating.to_f64());
        let mut step = match level {
            Level::Technique => json!({ "technique": technique, "rating": rating }),
            Level::Where => {
                let text = Pointer::at(&board, &traced.step).to_string();
                json!({ "technique": technique, "rating": rating, "text": text })
            }
            Level::Step => json!(Step::traced(&board, traced).worded(&board, &traced.step, of_steps)),
        };
        step["highlight"] = highlight.iter().map(|cell| json!([cell.row() + 1, cell.column() + 1])).collect();
        for (name, form) in BEFORE_STEP.into_iter().filter(|(name, _)| of_steps.names(name)) {
            step[name] = position(form, &board).into();
        }
        step
    };
    let steps = hint.steps_on_boards().zip(hint.highlights(level)).map(step);
    let mut record = json!({ "format": TRACE_FORMAT, "steps": Value::from_iter(steps) });
    if hint.is_sequence {
        record["sequence"] = true.into();
    }
    if !hint.mistakes.is_empty() {
        record["mistakes"] = hint.mistakes.iter().map(Mistake::record).collect();
    }
    if let Some(message) = &hint.message {
        record["message"] = message.as_str().into();
    }
    if !hint.why.is_empty() {
        record["why"] = hint.why.iter().map(body_counts).collect();
    }
    match &hint.suspects {
        Some(suspects) => json!(WithSuspects { results: record, suspected: Suspected::new(suspects) }),
        None => record,
    }
}

fn body_counts(body: &BodyCounts) -> Value {
    let statement = |it: &StatementCount| json!({ "line": it.line, "text": it.text, "matches": it.matches, "complete": it.is_complete });
    json!({
        "pattern": body.pattern,
        "file": body.file,
        "line": body.line,
        "statements": Value::from_iter(body.statements.iter().map(statement)),
        "give_a_step": body.fates.steps,
        "rule_out_nothing": body.fates.rule_out_nothing,
        "fewer_truths_suffice": body.fates.fewer_truths_suffice,
        "same_truths": body.fates.same_truths,
    })
}
