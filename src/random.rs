//! Seeded numbers and evenly spread ones.

/// The digits of `index` in `base`, mirrored about the radix point (Halton 1960).
pub fn halton(mut index: u32, base: u32) -> f64 {
    let (mut sum, mut place) = (0.0, 1.0);
    while index > 0 {
        place /= f64::from(base);
        sum += place * f64::from(index % base);
        index /= base;
    }
    sum
}

/// Seeded numbers from integer arithmetic alone, so that every machine gets the same river.
pub struct Random(u32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x85eb_ca6b))
    }

    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
        ((bits ^ (bits >> 16)) >> 8) as f32 / 16_777_216.0
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.unit() * items.len() as f32) as usize]
    }
}

/// A square of `side` × `side` bytes that tiles, in which each range of values is spread evenly. Each
/// next value goes where the earlier ones leave the largest void (after Ulichney 1993).
pub fn blue_noise(side: usize) -> Vec<u8> {
    let mut random = Random::new(1);
    let mut crowding: Vec<f32> = (0..side * side).map(|_| 1e-3 * random.unit()).collect();
    let mut noise = vec![0; side * side];
    let wrapped = |a: usize, b: usize| a.abs_diff(b).min(side - a.abs_diff(b)).pow(2);
    let mut void = 0;
    for rank in 0..side * side {
        let taken = void;
        noise[taken] = (256 * rank / (side * side)) as u8;
        crowding[taken] = f32::INFINITY;
        for (index, crowd) in crowding.iter_mut().enumerate() {
            let distance_squared = wrapped(index % side, taken % side) + wrapped(index / side, taken / side);
            *crowd += (distance_squared as f32 + 2.0).powi(-2);
        }
        void = (0..side * side).fold(taken, |best, index| if crowding[index] < crowding[best] { index } else { best });
    }
    noise
}
