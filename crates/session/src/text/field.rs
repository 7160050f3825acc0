//! Numbers, sizes and windows as people type them.

use knight_core::grid::{Building, SizeError, Window, strip_zero_width, trim};

/// What a piece of text should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count,
    Size,
    Window,
}

/// Why a field cannot be parsed. Each variant holds the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    Malformed(String, Field),
    Ambiguous(String),
    Size(String, SizeError),
}

/// In bytes. Parsing a pair tries every split, which takes quadratic time.
const MAX_FIELD_BYTES: usize = 100;

/// A non-negative number, such as `16` or `1,000`. Saturates at `i32::MAX`.
pub fn parse_count(text: &str) -> Result<u32, FieldError> {
    match parse_integer(text) {
        Some(count @ 0..) => Ok(count as u32),
        _ => Err(FieldError::Malformed(trim(text).into(), Field::Count)),
    }
}

/// A size such as `50x50`, `50 × 50`, `50 50` or `8,000x8,000`.
pub fn parse_size(text: &str) -> Result<Building, FieldError> {
    let (width, height) = parse_pair(text, &['x', 'X', '×', '*', ',', ';'], Field::Size)?;
    Building::new(width.max(0) as u32, height.max(0) as u32)
        .map_err(|error| FieldError::Size(trim(text).into(), error))
}

/// A window such as `17,29`, `17 29` or `(3,200, 2,100)`.
pub fn parse_window(text: &str) -> Result<Window, FieldError> {
    let (x, y) = parse_pair(text, &[',', ';'], Field::Window)?;
    Ok(Window::new(x, y))
}

/// Like [`parse_window`], but accepts a single number if the building is a line.
pub fn parse_window_in(building: Building, text: &str) -> Result<Window, FieldError> {
    parse_integer(text)
        .and_then(|number| building.numbered(number))
        .map_or_else(|| parse_window(text), Ok)
}

/// Digits with an optional sign. Saturates on overflow, which still exceeds every building and
/// limit.
pub fn parse_plain_integer(text: &str) -> Option<i32> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let add_digit = |sum: i32, c: char| {
        Some(sum.saturating_mul(10).saturating_add(sign * c.to_digit(10)? as i32))
    };
    digits.chars().try_fold(0, add_digit).filter(|_| !digits.is_empty())
}

/// An integer with optional thousands separators.
fn parse_integer(text: &str) -> Option<i32> {
    let text = strip_zero_width(text);
    let mut groups = trim(&text).split([',', ' ', '_', '\'', '\u{a0}', '\u{202f}']);
    let mut digits = groups.next()?.to_owned();
    let can_lead =
        parse_plain_integer(&digits).is_some_and(|lead| matches!(lead.unsigned_abs(), 1..1000));
    for group in groups {
        if !can_lead || group.len() != 3 {
            return None;
        }
        digits.push_str(group);
    }
    parse_plain_integer(&digits)
}

/// Two integers. A comma or a space may separate them or their thousands, so every split is tried:
/// `1,200,500` has two readings, and `1,200, 500` has one, since `, ` never separates thousands.
fn parse_pair(text: &str, separators: &[char], expected: Field) -> Result<(i32, i32), FieldError> {
    let text = trim(text);
    let malformed = || FieldError::Malformed(text.into(), expected);
    if text.len() > MAX_FIELD_BYTES {
        return Err(malformed());
    }
    let inner = trim(text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']));
    let mut candidates = (inner.char_indices())
        .filter(|(_, c)| c.is_whitespace() || separators.contains(c))
        .filter_map(|(at, c)| {
            Some((
                parse_integer(inner.get(..at)?)?,
                parse_integer(inner.get(at + c.len_utf8()..)?)?,
            ))
        })
        // `8,000` is one number with a separator, and never the pair of 8 and 0.
        .filter(|&(_, second)| second >= 100 || parse_integer(inner).is_none());
    let first = candidates.next().ok_or_else(malformed)?;
    if candidates.all(|other| other == first) {
        Ok(first)
    } else {
        Err(FieldError::Ambiguous(text.into()))
    }
}
