//! The search area: which windows may still hold the bomb, exactly and in integers.

mod edge;
mod half_plane;
mod hull;
mod search_area;
mod strip;

pub use half_plane::HalfPlane;
pub use search_area::SearchArea;
pub use strip::Run;
