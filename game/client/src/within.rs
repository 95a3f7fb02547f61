//! A float's `clamp` can panic, and its message would bring the printing of fractions into the page's wasm.

pub trait Within: PartialOrd + Copy {
    fn within(self, least: Self, most: Self) -> Self {
        let raised = if self < least { least } else { self };
        if raised > most { most } else { raised }
    }
}

impl Within for f32 {}
impl Within for f64 {}
