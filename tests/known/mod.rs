//! The tables of known answers in `tests/data`, for the native and the wasm tests alike.

#![allow(dead_code, reason = "each test crate reads only some of the tables")]

use shadows_of_the_knight::internal::{read_size, read_window};
use shadows_of_the_knight::{Bomb, Level, Window};

/// One line of a table, with its cells under the names of their columns.
pub struct Row(Vec<(&'static str, &'static str)>);

pub fn rows(table: &'static str) -> Vec<Row> {
    let mut lines = table.lines().filter(|line| !line.starts_with('#'));
    let header = lines.next().unwrap();
    let rows: Vec<_> =
        lines.map(|line| Row(header.split('\t').zip(line.split('\t')).collect())).collect();
    assert!(!rows.is_empty());
    rows
}

impl Row {
    pub fn cell(&self, column: &str) -> &'static str {
        self.0.iter().find(|(name, _)| *name == column).unwrap().1
    }

    pub fn level(&self) -> Level {
        let building = read_size(self.cell("size")).unwrap();
        let start = read_window(self.cell("start")).unwrap();
        let bomb = match self.cell("bomb") {
            "evasive" => Bomb::Evasive,
            "unknown" => Bomb::Unknown,
            window => Bomb::At(read_window(window).unwrap()),
        };
        let level = Level::new(self.cell("variant").parse().unwrap(), building, start).unwrap();
        level.with_bomb(bomb).unwrap().with_turns(self.cell("turns").parse().unwrap()).unwrap()
    }

    pub fn jumps(&self) -> Vec<Window> {
        self.cell("jumps").split_whitespace().map(|jump| read_window(jump).unwrap()).collect()
    }
}
