//! The call layer of `api`, for JavaScript. Only strings cross, so there is nothing to free.

#![cfg(target_family = "wasm")]

use sudocube_api::Token;
use sudocube_api::calls::{self, Failure, Passed, Question, Shell};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);

    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);

    /// Hears how far a long call has got.
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, record: &str);
}

#[wasm_bindgen(start)]
#[allow(unsafe_code, reason = "left to itself, the linker registers every technique again at each call")]
fn start() {
    unsafe extern "C" {
        safe fn __wasm_call_ctors();
    }
    __wasm_call_ctors();
    // JavaScript sees a panic only as a trap, which has no message.
    std::panic::set_hook(Box::new(|panic| error(&format!("sudocube {panic}"))));
}

/// Makes one call. What it throws is the JSON of a failure.
#[wasm_bindgen]
pub fn call(name: &str, options: &str, input: &[u8]) -> Result<String, String> {
    let answer = with(options, |options| calls::call(name, options, input, &Token::NEVER))?;
    answer.warnings.iter().for_each(|warning| warn(&format!("sudocube: {warning}")));
    Ok(answer.text)
}

/// Makes one call for each of several puzzles, numbered from `first`. `ends` has where each ends in `inputs`.
#[wasm_bindgen(js_name = callEach)]
pub fn call_each(
    name: &str,
    options: &str,
    first: f64,
    inputs: &[u8],
    ends: &[usize],
) -> Result<String, String> {
    let starts = std::iter::once(&0).chain(ends);
    let texts: Vec<_> = starts.zip(ends).map(|(&start, &end)| &inputs[start..end]).collect();
    with(options, |options| Question::new(name, options)?.of_each(first as u64, &texts, &Token::NEVER))
}

/// Compares strategies on a text of puzzles, and reports the totals so far a few times a second.
#[wasm_bindgen]
pub fn compare(options: &str, puzzles: &[u8], progress: &Progress) -> Result<String, String> {
    with(options, |options| calls::compare(options, puzzles, &mut |record| progress.report(record)))
}

fn with<T>(options: &str, call: impl FnOnce(Passed<'_>) -> Result<T, Failure>) -> Result<T, String> {
    call(Passed { json: options, shell: Shell::JavaScript }).map_err(|failure| failure.json())
}
