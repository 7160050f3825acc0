//! A table as a `.csv` file that a spreadsheet opens correctly in any locale.
//!
//! Excel splits a UTF-8 file at the system's list separator, which is `,` or `;`. A `sep=` line
//! overrides that, but makes Excel ignore the byte-order mark and garble accents. Excel always
//! splits a UTF-16 file at tabs, so that is the format here.

use csv::{QuoteStyle, WriterBuilder};

const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub fn write_csv(records: &[Vec<String>]) -> Result<Vec<u8>, csv::Error> {
    // Quotes keep a cell whole in programs that split at commas and semicolons as well as tabs.
    let mut writer = WriterBuilder::new()
        .delimiter(b'\t')
        .terminator(csv::Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    for record in records {
        writer.write_record(record.iter().map(|cell| escape_formulas(cell)))?;
    }
    writer.flush()?;
    let text = String::from_utf8_lossy(writer.get_ref());
    Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
}

/// Puts `'` before anything that could start a formula. An import with the wrong separator starts
/// a new cell after each `,` or `;`, so those positions are escaped too.
fn escape_formulas(cell: &str) -> String {
    let mut escaped = String::new();
    let mut could_start_cell = true;
    for c in cell.chars() {
        if could_start_cell && FORMULA_STARTS.contains(&c) {
            escaped.push('\'');
        }
        escaped.push(c);
        could_start_cell =
            matches!(c, ',' | ';') || (could_start_cell && (c.is_whitespace() || c == '"'));
    }
    escaped
}
