use crate::grid::Window;

/// The corners of the convex hull, clockwise on screen from the top of the leftmost column.
///
/// This is Jarvis's gift wrapping. It is quadratic, but there are few points, and it needs no
/// sorting code in the wasm.
pub fn convex_hull(points: &[Window]) -> Vec<Window> {
    let Some(&first) = points.iter().min() else { return Vec::new() };
    let mut hull = vec![first];
    let mut corner = first;
    loop {
        let outermost = |best: Window, point: &Window| match turn(corner, best, *point) {
            ..0 => *point,
            0 if corner.distance_squared(*point) > corner.distance_squared(best) => *point,
            _ => best,
        };
        corner = points.iter().fold(corner, outermost);
        if corner == first {
            return hull;
        }
        hull.push(corner);
    }
}

/// Twice the area of a triangle: positive if its corners run clockwise on screen.
pub fn turn(from: Window, via: Window, to: Window) -> i64 {
    let (x, y) = from.wide();
    let (via_x, via_y) = via.wide();
    let (to_x, to_y) = to.wide();
    (via_x - x) * (to_y - y) - (via_y - y) * (to_x - x)
}

/// The window nearest to the centre of mass of a convex hull, unless the hull is empty.
pub fn centre(hull: &[Window]) -> Option<Window> {
    let (&first, rest) = hull.split_first()?;
    let mut sum_x = 0;
    let mut sum_y = 0;
    let mut weight = 0;
    for side in rest.windows(2) {
        let area = turn(first, side[0], side[1]);
        sum_x += area * i64::from(first.x + side[0].x + side[1].x);
        sum_y += area * i64::from(first.y + side[0].y + side[1].y);
        weight += 3 * area;
    }
    if weight == 0 {
        let last = hull[hull.len() - 1];
        return Some(Window::new(first.x.midpoint(last.x), first.y.midpoint(last.y)));
    }
    let rounded = |sum: i64| ((sum + weight / 2) / weight) as i32;
    Some(Window::new(rounded(sum_x), rounded(sum_y)))
}
