//! How jumps are chosen: the trait, the built-in strategies, and the solver that runs them.

mod best;
mod bisect;
mod built_in;
mod catalogue;
mod centroid;
mod gangrene;
mod kameleono;
mod kennedy;
mod linear;
mod method;
mod mirror;
mod polygon;
mod solver;

pub use best::guarantee;
pub use built_in::Belief;
use built_in::{BuiltIn, Definition};
pub use method::Method;
pub use solver::{Solver, SolverError, play};

// The built-in strategies, in menu order. Each line has the `Strategy` variant, the module (which
// is also the strategy's name) and the description.
catalogue::strategies! {
    Linear, linear, "Tries each window that is still lit, one after another.";
    Kennedy, kennedy, "Joe Kennedy's program keeps four limit lines, and goes half way to the one ahead.";
    Bisect, bisect, "Jumps to the middle of the rectangle left, which no jump beats in the worst case.";
    Mirror, mirror, "Mirrors the knight about the middle, column first. Near a wall the image is outside.";
    Gangrene, gangrene, "The contest winner's program mirrors too, but leaves a wall with half a jump.";
    Kameleono, kameleono, "Marks every window in or out, and jumps to the middle of those left.";
    Centroid, centroid, "Jumps to the centre of the polygon left, which cuts it unevenly.";
    Polygon, polygon, "Jumps so that warmer and colder would each leave half of the windows, at any slant.";
    #[default]
    Best, best, "Plans round the walls for the fewest jumps that we can guarantee.";
}
