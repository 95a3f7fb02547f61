//! `f64::clamp` can panic, and to word that panic it brings 11 KB to the page's download.

pub trait Bounded {
    fn bounded(self, least: f64, most: f64) -> f64;
}

impl Bounded for f64 {
    fn bounded(self, least: f64, most: f64) -> f64 {
        self.max(least).min(most)
    }
}
