//! Fish with fins, in rows and columns. On the classic board they share the search of `classic::fish`.

mod finned;
mod sashimi;
mod search;
