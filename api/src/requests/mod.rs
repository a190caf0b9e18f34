//! What each command can be asked. Not a stable interface.
//!
//! An option is declared once, as a field of a request. The command's flag, Python's keyword and TypeScript's type
//! come from that declaration, and every shell's values are read and checked by [`Options`].

mod commands;
mod constants;
mod declaration;
mod error;
mod given;
mod macros;
mod options;
mod script;
mod shell;
mod values;

pub use commands::{
    CompareRequest, ConvertRequest, CountRequest, DraftRequest, GenerateRequest, HintRequest, ProfileRequest,
    RateRequest, Reading, Running, Selection, SnapshotRequest, SolveRequest, TechniquesRequest, TestRequest,
    TimeLimit, TuneRequest,
};
pub use constants::{Constants, Overrides};
pub use declaration::{Arity, Declaration, Type, Word};
pub(crate) use error::Need;
pub use error::{Blame, RequestError};
pub use given::Given;
pub(crate) use macros::request;
pub(crate) use options::Field;
pub use options::{Options, Request};
pub use script::{Script, ScriptText};
pub use shell::{Shell, short_flag};
pub(crate) use values::level_word;
pub use values::{Drawing, PuzzleText, Target, format_word, givens_range};
