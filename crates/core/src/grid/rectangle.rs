use super::Window;

/// The windows from `first` at the top left to `last` at the bottom right, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub first: Window,
    pub last: Window,
}

impl Rectangle {
    /// The bounding rectangle of `windows`, or `None` if there are none.
    pub fn around(windows: impl IntoIterator<Item = Window>) -> Option<Self> {
        let mut windows = windows.into_iter();
        let first = windows.next()?;
        Some(windows.fold(Self { first, last: first }, |Self { first, last }, window| Self {
            first: Window::new(first.x.min(window.x), first.y.min(window.y)),
            last: Window::new(last.x.max(window.x), last.y.max(window.y)),
        }))
    }

    pub fn width(self) -> u32 {
        self.last.x.abs_diff(self.first.x) + 1
    }

    pub fn height(self) -> u32 {
        self.last.y.abs_diff(self.first.y) + 1
    }

    pub fn longest_side(self) -> u32 {
        self.width().max(self.height())
    }

    /// The middle window, rounded up and to the left.
    pub fn middle(self) -> Window {
        Window::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }
}
