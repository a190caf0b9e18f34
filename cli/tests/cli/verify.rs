use serde_json::{Value, json};

use crate::{HARD, MEDIUM, puzzles, run};

fn trace(puzzle: &str) -> Value {
    run(&["solve", "-s", "basics", "-f", "json"], puzzle).records().remove(0)
}

#[test]
fn true_traces_pass() {
    let marked = format!(":0000:x:{HARD}:813 914::");
    let inputs = format!("{}{marked}\n{}\n55{}\n", puzzles(20), ".".repeat(81), ".".repeat(79));
    for command in [&["solve", "-f", "json"][..], &["hint", "--all", "-s", "basics", "-f", "json"]] {
        let ran = run(&["verify"], run(command, inputs.clone()).out);
        assert!(ran.status == 0 && ran.out.starts_with("ok: "), "{ran:?}");
    }
    assert_eq!(run(&["verify"], format!("{:#}\n{:#}", trace(MEDIUM), trace(&marked))).status, 0);
}

#[test]
fn any_tampering_is_rejected() {
    for (pointer, value, fault) in [
        ("/steps/0/truths", json!(["r1c1"]), "do not decide"),
        ("/steps/0/truths", json!(["r0c1"]), "not a block"),
        ("/steps/0/place", json!([[1, 4, 8]]), "not open"),
        ("/steps/0/place", json!([[1, 10, 1]]), "from 1 to 9"),
        ("/steps/0/place", json!([]), "changes nothing"),
        ("/steps/0/technique", json!("XWing"), "counts"),
        ("/steps", json!([]), "do not lead to its board"),
        ("/outcome", json!("stuck"), "is solved, not stuck"),
    ] {
        let mut trace = trace(MEDIUM);
        *trace.pointer_mut(pointer).unwrap() = value;
        let ran = run(&["verify"], trace.to_string());
        assert!(
            ran.status == 1 && ran.out.starts_with("<stdin>:1: ") && ran.out.contains(fault),
            "{pointer}: {ran:?}"
        );
    }
}

#[test]
fn what_is_no_trace_is_status_2_and_the_rest_is_checked() {
    let ran = run(&["verify"], format!("{{\"puzzle\": \"{MEDIUM}\"}}\nnonsense\n{}\n", trace(MEDIUM)));
    assert_eq!(ran.status, 2);
    assert!(
        ["<stdin>:1: it has no steps", "<stdin>:2: not a JSON", "1 verified"]
            .iter()
            .all(|it| ran.err.contains(it))
    );
    assert_eq!(run(&["verify"], "").status, 2);
}
