//! The f-puzzles object in the making.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};
use sudocube_core::variant::rules::CUSTOM_RULES;
use sudocube_core::variant::{Cell, Digit, Digits, Draft, Size};
use sudocube_dsl::bundled_rule;

/// As f-puzzles lists them.
pub(super) fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_ascii_uppercase()).collect()
}

pub(super) struct Object {
    pub size: Size,
    pub json: Value,
    /// What each cell may hold, in reading order.
    pub digits: Vec<Digits>,
    /// Whether the regions are the usual boxes.
    pub has_boxes: bool,
    /// How many more moves of automata may be gone through. The tables of more would not fit into a puzzle.
    pub moves_left: usize,
    /// The text of each rule, with its clues.
    rules: Vec<(String, Vec<Value>)>,
    /// Which of `rules` has each name and each text after its name.
    indices: HashMap<(String, String), usize>,
    /// How many rules have asked for each name, in lower case.
    name_counts: HashMap<String, usize>,
}

impl Object {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            json: Draft::new(size).into_json(),
            digits: vec![size.digits(); size.area()],
            has_boxes: true,
            moves_left: 1_000_000,
            rules: Vec::new(),
            indices: HashMap::new(),
            name_counts: HashMap::new(),
        }
    }

    pub fn fields(&mut self, cell: Cell) -> &mut Value {
        &mut self.json["grid"][cell.row()][cell.column()]
    }

    pub fn add(&mut self, key: &str, item: Value) {
        match &mut self.json[key] {
            Value::Array(items) => items.push(item),
            none => *none = json!([item]),
        }
    }

    pub fn add_line(&mut self, key: &str, cells: &[Cell]) {
        self.add(key, json!({ "lines": [names(cells)] }));
    }

    /// Adds a clue of a rule of the bundled units.
    pub fn add_bundled(&mut self, name: &str, number: Option<i32>, cells: &[Cell]) {
        let text = bundled_rule(name).expect("the reader names only rules that are bundled");
        let index = if cells.iter().all_unique() || !text.contains(" as Cage") {
            self.index_of((name.into(), String::new()), |_| text.into())
        } else {
            // A cage cannot have a cell twice.
            self.rule(name, &text["rule ".len() + name.len()..].replacen(" as Cage", " as Shade", 1))
        };
        self.add_clue(index, number, cells);
    }

    /// The index of the rule that is declared as `rule NAME` and then `rest`. A name that is taken gets a number.
    pub fn rule(&mut self, name: &str, rest: &str) -> usize {
        self.index_of((name.into(), rest.into()), |name_counts| {
            let count =
                name_counts.entry(name.to_lowercase()).or_insert(usize::from(bundled_rule(name).is_some()));
            *count += 1;
            if *count == 1 { format!("rule {name}{rest}") } else { format!("rule {name}{count}{rest}") }
        })
    }

    fn index_of(
        &mut self,
        key: (String, String),
        text: impl FnOnce(&mut HashMap<String, usize>) -> String,
    ) -> usize {
        *self.indices.entry(key).or_insert_with(|| {
            self.rules.push((text(&mut self.name_counts), Vec::new()));
            self.rules.len() - 1
        })
    }

    pub fn add_clue(&mut self, rule: usize, number: Option<i32>, cells: &[Cell]) {
        let mut clue = json!({ "cells": names(cells) });
        if let Some(number) = number {
            clue["value"] = number.into();
        }
        self.rules[rule].1.push(clue);
    }

    /// How long the texts of its rules are together.
    pub fn text_length(&self) -> usize {
        self.rules.iter().map(|(text, _)| text.len()).sum()
    }

    pub fn finish(mut self) -> Value {
        for (cell, digits) in self.size.cells().zip(self.digits.clone()) {
            if let Some(digit) = digits.single() {
                self.fields(cell)["value"] = digit.value().into();
                self.fields(cell)["given"] = true.into();
            } else if digits != self.size.digits() {
                self.fields(cell)["givenPencilMarks"] = digits.iter().map(Digit::value).collect();
            }
        }
        if !self.rules.is_empty() {
            let entries = self.rules.into_iter().map(|(text, clues)| json!({ "rule": text, "clues": clues }));
            self.json[CUSTOM_RULES] = entries.collect();
        }
        self.json
    }
}
