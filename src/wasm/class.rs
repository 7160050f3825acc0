//! The table of a class's results.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use crate::class::read_results;
use crate::wording::class as wording;

#[derive(Serialize, Tsify)]
pub struct ClassTable {
    /// The last two are the address of the replay, and what is wrong with a link that has none.
    columns: Vec<&'static str>,
    rows: Vec<Vec<String>>,
    csv: String,
}

/// `playground` is the address that a replay opens at. Throws if the text is too long.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: &str, playground: &str) -> Result<Ts<ClassTable>, JsError> {
    let rows = read_results(text).map_err(|error| JsError::new(&error.to_string()))?;
    let rows: Vec<_> = rows.iter().map(|row| wording::cells(row, playground)).collect();
    let csv = wording::csv(&rows)?;
    Ok(js(ClassTable {
        columns: wording::COLUMNS.into(),
        rows: rows.into_iter().map(Vec::from).collect(),
        csv,
    }))
}
