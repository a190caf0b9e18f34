//! Two strong links of one digit, joined by a weak one.

mod skyscraper;
mod turbot;
mod turbot_fish;
mod two_string_kite;

use crate::classic::one_digit::FAMILY;
