//! What a slow puzzle is said to be doing.

use std::sync::{Mutex, OnceLock};

use sudocube::Token;
use sudocube_api::jobs::{Activity, Watch};

use crate::HARD;

#[test]
fn a_costly_search_can_be_seen_while_it_runs() {
    static WATCH: OnceLock<Watch> = OnceLock::new();
    static SEEN: Mutex<Vec<Activity>> = Mutex::new(Vec::new());
    let watch = WATCH.get_or_init(Watch::this_thread);
    // A search asks its token whether to stop, which gives a look from inside it.
    let token = Token::asking(|| {
        SEEN.lock().unwrap().extend(WATCH.get().unwrap().current());
        false
    });
    let script = "program P; uses Common; begin Basics; assume(Basics) end.";
    let puzzle = HARD.parse().unwrap();
    sudocube::compile("p.pas", script).unwrap().runner().token(&token).rate(&puzzle);

    let stuck = sudocube::strategy("basics").unwrap().rate(&puzzle).board;
    let (cells, candidates) = (stuck.empty().len(), stuck.open().len());
    let wanted = format!("trying Assumption, with {cells} cells and {candidates} candidates left");
    assert!(SEEN.lock().unwrap().iter().any(|activity| activity.to_string() == wanted));
    assert_eq!(watch.current(), None);
}
