//! The search area: which windows may still hold the bomb, exactly and in integers.

mod edge;
mod half_plane;
mod hull;
mod lower_bound;
mod optimum;
mod search_area;
mod strip;

pub use half_plane::HalfPlane;
pub use optimum::Optimum;
pub use search_area::SearchArea;
pub use strip::Run;
