//! Parses the tables of expected results in `tests/data`.

use knight_core::{Bomb, Building, Level, Window};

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

    fn building(&self) -> Building {
        let (width, height) = self.cell("size").split_once('x').unwrap();
        Building::new(width.parse().unwrap(), height.parse().unwrap()).unwrap()
    }

    pub fn level(&self) -> Level {
        let building = self.building();
        let start = parse_window(self.cell("start"));
        let bomb = match self.cell("bomb") {
            "evasive" => Bomb::Evasive,
            "unknown" => Bomb::Unknown,
            at => Bomb::At(parse_window(at)),
        };
        let level = Level::new(self.cell("variant").parse().unwrap(), building, start).unwrap();
        level.with_bomb(bomb).unwrap().with_turns(self.cell("turns").parse().unwrap()).unwrap()
    }

    pub fn jumps(&self) -> Vec<Window> {
        self.cell("jumps").split_whitespace().map(parse_window).collect()
    }
}

fn parse_window(text: &str) -> Window {
    let (x, y) = text.split_once(',').unwrap();
    Window::new(x.parse().unwrap(), y.parse().unwrap())
}
