use crate::grid::Window;

/// The corners of the convex hull, clockwise on screen from the top of the leftmost column.
///
/// Uses Andrew's monotone chain.
pub fn convex_hull(points: &[Window]) -> Vec<Window> {
    let mut points = points.to_vec();
    points.sort_unstable();
    points.dedup();
    if points.len() <= 2 {
        return points;
    }
    let mut hull = Vec::with_capacity(points.len() + 1);
    push_chain(&mut hull, points.iter());
    push_chain(&mut hull, points.iter().rev());
    hull
}

/// Appends one side of the hull, without its last corner, where the other side starts.
fn push_chain<'a>(hull: &mut Vec<Window>, sorted: impl Iterator<Item = &'a Window>) {
    let start = hull.len();
    for &point in sorted {
        while let [.., from, via] = hull[start..]
            && cross_product(from, via, point) <= 0
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull.pop();
}

/// Twice the signed area of a triangle: positive if its corners run clockwise on screen.
fn cross_product(from: Window, via: Window, to: Window) -> i64 {
    let (x, y) = from.wide();
    let (via_x, via_y) = via.wide();
    let (to_x, to_y) = to.wide();
    (via_x - x) * (to_y - y) - (via_y - y) * (to_x - x)
}

/// The window nearest to the centroid of a convex hull, or `None` if the hull is empty.
pub fn centre(hull: &[Window]) -> Option<Window> {
    let (&first, rest) = hull.split_first()?;
    let mut sum_x = 0;
    let mut sum_y = 0;
    let mut weight = 0;
    for side in rest.windows(2) {
        let area = cross_product(first, side[0], side[1]);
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
