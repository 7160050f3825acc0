use std::fmt;

/// So many out of so many, as a percentage. It is rounded down, so that only all reads `100%`, and
/// only none reads `0%`.
pub struct Percent(pub u64, pub u64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(some, all) = *self;
        match 1000 * some / all.max(1) {
            0 if some > 0 => f.write_str("<0.1%"),
            tenths @ (0 | 1000) => write!(f, "{}%", tenths / 10),
            tenths => write!(f, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}
