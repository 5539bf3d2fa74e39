//! The boat's wake (Kelvin 1887; in any depth, Havelock 1908). It is the sum of all the waves that keep pace with the
//! boat, so it stands still in the boat's frame, and is worked out once as a table. `shaders/disturbance/wake.wesl` is
//! the twin of [`Wake`].

use super::dispersion::GRAVITY_M_PER_S2;
use super::shelter::exposure_to;
use crate::channel::{Channel, Reach};
use crate::constants::{WAKE_CELLS_PER_WAVE as CELLS_PER_WAVE, WAKE_COLUMNS, WAKE_ROWS};
use crate::math::{cosine, smooth};
use crate::revision::Revised;
use glam::{DVec2, Vec4};
use kawanami_solver::dot;
use std::f64::consts::TAU;

/// The table's cells are at most this large.
const LARGEST_CELL_M: f64 = 0.25;
/// The hull presses on the water as a Gaussian of this radius, in cells. So it raises the highest waves near 18°
/// until the boat outruns its own length, and then the bright wedge narrows, as a fast boat's does.
const HULL_CELLS: f64 = 2.6;
/// The sum is over this many wavenumbers across the track, so far apart. It repeats every 800 cells.
const MODES: usize = 192;
const MODE_STEP: f64 = 1.5 / MODES as f64;
/// The highest crest two wavelengths astern: in cells, and at most as a share of the depth.
const CREST_CELLS: f64 = 0.5;
const TALLEST_CREST: f64 = 0.12;
/// Water this many cells deep is deep for all of its waves.
const DEEP_CELLS: f64 = 16.0;
const COLUMNS: usize = WAKE_COLUMNS as usize;
const ROWS: usize = WAKE_ROWS as usize;

/// All that a table depends on. Lengths are in cells, and the boat's speed is 1.
#[derive(Clone, Copy, PartialEq)]
pub struct WakeShape {
    gravity: f64,
    depth: f64,
}

/// Heights, for a crest of 1: column after column astern, each from the track outwards.
pub struct WakeTable(pub Vec<f32>);

#[derive(Clone)]
pub struct Wake {
    pub table: Revised<WakeTable>,
    /// Its centre is where the waves start, and its direction is the boat's.
    pub bow: Reach,
    pub cell_m: f64,
    pub crest_m: f64,
    pub reflection: f64,
}

impl WakeShape {
    /// Also gives the size of its cells, and the height of its crest.
    pub fn new(speed_m_per_s: f64, depth_m: f64) -> (Self, f64, f64) {
        let wavelength_m = TAU * speed_m_per_s * speed_m_per_s / GRAVITY_M_PER_S2;
        let cells_per_wave = CELLS_PER_WAVE.max(wavelength_m / LARGEST_CELL_M);
        let cell_m = wavelength_m / cells_per_wave;
        let depth = (depth_m / cell_m).min(DEEP_CELLS * cells_per_wave / CELLS_PER_WAVE);
        (Self { gravity: TAU / cells_per_wave, depth }, cell_m, (CREST_CELLS * cell_m).min(TALLEST_CREST * depth_m))
    }

    /// For the wave that keeps pace and has the wavenumber `across`: its wavenumber along the track, its amplitude,
    /// and how far aside its energy goes for each cell astern.
    fn mode(&self, across: f64) -> [f64; 3] {
        // At a speed of 1, keeping pace means that the wavenumber along the track is σ.
        let frequency = |k: f64| (self.gravity * k * (k * self.depth).tanh()).sqrt();
        let along = (0..60).fold(2.0, |along: f64, _| frequency(along.hypot(across)));
        let k = along.hypot(across);
        let group_speed = (frequency(1.001 * k) - frequency(0.999 * k)) / (0.002 * k);
        let lag = (1.0 - group_speed * along / k).max(0.02);
        [along, (-0.25 * (k * HULL_CELLS).powi(2)).exp() * along / lag, group_speed * across / k / lag]
    }
}

impl WakeTable {
    pub fn new(shape: &WakeShape) -> Self {
        let across = |mode: usize| (mode as f64 + 0.5) * MODE_STEP;
        let modes = Vec::from_iter((0..MODES).map(|mode| shape.mode(across(mode))));
        let lanes = |value: &dyn Fn(usize) -> f64| -> [Vec4; MODES / 4] {
            std::array::from_fn(|quad| Vec4::from_array([0, 1, 2, 3].map(|lane| value(4 * quad + lane) as f32)))
        };
        let rows = Vec::from_iter((0..ROWS).map(|row| lanes(&|mode| cosine(across(mode) * row as f64))));
        let mut heights = Vec::with_capacity(COLUMNS * ROWS);
        for astern in (0..COLUMNS).map(|column| column as f64) {
            let presence = smooth(astern / (2.0 * HULL_CELLS)) * smooth(2.5 * (1.0 - astern / (COLUMNS - 1) as f64));
            let column = lanes(&|mode| {
                let [along, amplitude, spread] = modes[mode];
                // A wave that has gone far past the table's side would come back in as the sum repeats.
                presence * amplitude * cosine(along * astern + 0.25 * TAU) * smooth(3.0 - spread * astern / ROWS as f64)
            });
            heights.extend(
                rows.iter().enumerate().map(|(aside, row)| {
                    dot(row, &column) * smooth(4.0 * (1.0 - aside as f64 / (ROWS - 1) as f64)) as f32
                }),
            );
        }
        let two_waves_astern = &heights[(1.5 * CELLS_PER_WAVE) as usize * ROWS..(2.5 * CELLS_PER_WAVE) as usize * ROWS];
        let crest = two_waves_astern.iter().fold(1e-9, |most: f32, height| most.max(height.abs()));
        heights.iter_mut().for_each(|height| *height /= crest);
        Self(heights)
    }

    /// Past its edges there is nothing, and across the track is its mirror image.
    pub fn at(&self, column: isize, row: isize) -> f32 {
        let row = row.unsigned_abs();
        if (0..COLUMNS as isize).contains(&column) && row < ROWS { self.0[column as usize * ROWS + row] } else { 0.0 }
    }
}

impl Wake {
    /// With its image in the nearest bank.
    pub fn height_m(&self, point: DVec2, channel: &Channel, walls: &[[DVec2; 2]]) -> f64 {
        let abeam = self.bow.point(self.bow.local_m(point).with_y(0.0));
        let height = self.height(point) + self.reflection * self.height(channel.at(point).mirror(point));
        self.crest_m * height * exposure_to(walls, point, abeam, CELLS_PER_WAVE * self.cell_m)
    }

    fn height(&self, point: DVec2) -> f64 {
        let place = self.bow.local_m(point) * DVec2::new(-1.0, 1.0) / self.cell_m;
        let corner = |step: DVec2| {
            let node = place.floor() + step;
            (1.0 - (node - place).abs()).element_product() * f64::from(self.table.at(node.x as isize, node.y as isize))
        };
        [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(corner).iter().sum()
    }
}
