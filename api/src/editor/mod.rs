//! What an editor does for a script: problems and their fixes, completion, help, navigation, renaming and formatting.
//! Not a stable interface.
//!
//! It knows no protocol. The language server and the playground both hold a [`Workspace`], and only carry its
//! answers. Places count lines and UTF-16 units from 0, as both do.

mod colours;
mod completion;
mod context;
mod fixes;
mod formatting;
mod help;
mod navigation;
mod place;
mod problems;
mod ranking;
mod rename;
mod script;
mod setting;
mod spaced_names;
mod summary;
mod vocabulary;
mod workspace;

pub use completion::{Completion, Completions};
pub use help::{Help, Signature};
pub use navigation::Heading;
pub use place::{Edit, File, Place, Point, Range};
pub use problems::{Problem, QuickFix};
pub use script::{Script, WordKind};
pub use summary::Summary;
pub use workspace::Workspace;
