use super::{Belief, BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Hint, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::WarmerColder, |_, _| Box::new(Polygon::default()));

/// Picks the jump whose bisector halves the polygon, at any slant.
///
/// A line through the polygon's centre nearly halves the polygon. To cut along that line, the
/// knight jumps to his mirror image across it. Trying many angles usually finds an image inside the
/// building, which avoids most of the edge trap.
#[derive(Clone, Default)]
pub struct Polygon {
    centre: Option<Window>,
}

/// The jump directions to try, spread over 180 degrees.
#[rustfmt::skip]
const SLANTS: [(i64, i64); 16] = [
    (1, 0), (5, 1), (5, 2), (3, 2), (1, 1), (2, 3), (2, 5), (1, 5),
    (0, 1), (-1, 5), (-2, 5), (-2, 3), (-1, 1), (-3, 2), (-5, 2), (-5, 1),
];

/// With up to this many windows left, landing on each one is also a candidate jump.
const MAX_LANDING_CANDIDATES: u64 = 8;

/// A cut whose largest part exceeds this share of the area is too uneven to be worth a jump.
const MAX_PART_PERCENT: u64 = 75;

impl Method for Polygon {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        let area = search.area();
        let building = search.building();
        let windows = area.windows();
        let centre = area.centre()?;
        self.centre = Some(centre);

        let rate = |to: Window| {
            let to = building.clamp(to);
            let largest_part =
                search.jumped(to).parts().iter().map(|part| part.windows).max().unwrap_or(0);
            (largest_part, !area.contains(to), to.distance_squared(centre), to)
        };
        let images = SLANTS.iter().map(|slant| image(search.knight(), centre, *slant));
        let (.., rough) = images.map(rate).min()?;
        let nudged = (0..9).map(|n| Window::new(rough.x + n % 3 - 1, rough.y + n / 3 - 1));
        let landings =
            area.iter().take(if windows <= MAX_LANDING_CANDIDATES { usize::MAX } else { 0 });
        let (largest_part, .., to) = nudged.chain(landings).map(rate).min()?;

        // If the walls allow no even cut, a jump into the polygon sets up the next one.
        if 100 * largest_part > MAX_PART_PERCENT * windows { area.near(centre) } else { Some(to) }
    }
}

impl BuiltIn for Polygon {
    fn belief(&self) -> Belief {
        Belief { target: self.centre, ..Belief::default() }
    }
}

/// The window nearest to the knight's mirror image in the line through `centre` across `slant`.
fn image(knight: Window, centre: Window, (dx, dy): (i64, i64)) -> Window {
    let (x, y) = knight.wide();
    let (centre_x, centre_y) = centre.wide();
    let reach = 2 * ((centre_x - x) * dx + (centre_y - y) * dy);
    let length = dx * dx + dy * dy;
    let along = |step: i64| (2 * reach * step + length).div_euclid(2 * length);
    Window::new((x + along(dx)) as i32, (y + along(dy)) as i32)
}
