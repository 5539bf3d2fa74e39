//! The mist's blue noise, which takes longer than a frame to make.

use crate::seeded::Random;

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
