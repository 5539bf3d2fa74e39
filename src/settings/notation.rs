//! Settings that keep no value of their own, but write and read another's in other terms.

use super::Setting;

/// What `id` writes is `factor` times its value or, if it `inverts`, `factor` over its value.
pub struct Notation {
    pub id: Setting,
    pub writes: Setting,
    pub factor: f64,
    pub inverts: bool,
}

pub const NOTATIONS: &[Notation] = &[
    Notation { id: Setting::Amplitude, writes: Setting::WaveHeight, factor: 2.0, inverts: false },
    Notation { id: Setting::Frequency, writes: Setting::Period, factor: 1.0, inverts: true },
];

impl Notation {
    pub fn to_written(&self, value: f64) -> f64 {
        self.factor * self.inverted(value)
    }

    pub fn read_from(&self, written: f64) -> f64 {
        self.inverted(written / self.factor)
    }

    fn inverted(&self, value: f64) -> f64 {
        if !self.inverts {
            return value;
        }
        // Two divisions can miss by a last bit, which would bring 0.9 back as 0.8999999999999999.
        let exact = value.recip();
        let short = (exact * 1e9).round() / 1e9;
        if (short - exact).abs() < 2e-15 { short } else { exact }
    }
}

impl Setting {
    pub fn notation(self) -> Option<&'static Notation> {
        NOTATIONS.iter().find(|notation| notation.id == self)
    }

    /// The setting that keeps this one's value: itself, unless it is a notation.
    pub fn keeper(self) -> Self {
        self.notation().map_or(self, |notation| notation.writes)
    }
}
