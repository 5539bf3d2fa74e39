//! Leapfrog on a five-point stencil. With δ = η(t + 1) − η(t − 1), each cell's equation is
//!
//! inertia · δ + Σ ± carry · δ(next or last column) = 2 · area · (η − η(t − 1)) + Σ face · (η′ − η) − restoring · η + force
//!
//! The faces are symmetric and the carries antisymmetric, so the scheme has an energy, which only forces can raise.
//! The carries tie each row into one tridiagonal system. Rows lie side by side in memory, and are solved four at once.

use glam::Vec4;

/// A force that never ends, far below what shows. Without it a calm field decays into subnormal numbers,
/// which are a hundred times slower.
const WHISPER: f32 = 1e-18;

/// One cell's share of the equation.
#[derive(Clone, Copy)]
pub struct Cell {
    pub area: f32,
    /// Its area, and more for what it soaks up.
    pub inertia: f32,
    pub restoring: f32,
    /// Towards the next column and the next row.
    pub faces: [f32; 2],
    /// Towards the next column.
    pub carry: f32,
}

/// Four cells of a column, as the sweeps need them.
#[derive(Clone, Copy, Default)]
struct Quad {
    own: Vec4,
    twice_area: Vec4,
    along: Vec4,
    above: Vec4,
    below: Vec4,
    carry: Vec4,
    inverse_pivot: Vec4,
}

pub struct Solver {
    rows: usize,
    quads: Vec<Quad>,
    /// Heights in metres, column by column: at the latest step, and at the one before.
    pub now: Vec<f32>,
    pub before: Vec<f32>,
    /// For the next step. Add to them.
    pub forces: Vec<f32>,
}

impl Solver {
    /// At rest. `rows` is a multiple of 4. The first and last columns stay at rest.
    pub fn new(columns: usize, rows: usize, mut cell_at: impl FnMut(usize) -> Cell) -> Self {
        let (count, stride) = (columns * rows, rows / 4);
        let mut quads = vec![Quad::default(); count / 4];
        let mut below = 0.0;
        for index in 0..count {
            let (cell, lane) = (cell_at(index), index % 4);
            let [along, carry, inverse_pivot] = (index / 4).checked_sub(stride).map_or([0.0; 3], |last| {
                let last = &quads[last];
                [last.along[lane], last.carry[lane], last.inverse_pivot[lane]]
            });
            let above = if index % rows == rows - 1 { 0.0 } else { cell.faces[1] };
            let quad = &mut quads[index / 4];
            quad.own[lane] = 2.0 * cell.area - cell.restoring - (cell.faces[0] + along + above + below);
            quad.twice_area[lane] = 2.0 * cell.area;
            (quad.along[lane], quad.above[lane], quad.below[lane]) = (cell.faces[0], above, below);
            quad.carry[lane] = cell.carry;
            quad.inverse_pivot[lane] =
                if index < rows { 0.0 } else { (cell.inertia + carry * carry * inverse_pivot).recip() };
            below = above;
        }
        Self { rows, quads, now: vec![0.0; count], before: vec![0.0; count], forces: vec![0.0; count] }
    }

    pub fn step(&mut self) {
        let (rows, stride) = (self.rows, self.rows / 4);
        let count = self.quads.len() - 2 * stride;
        let heights = |offset: usize| &self.now[offset..].as_chunks::<4>().0[..count];
        let [behind, below, own, above, ahead] = [0, rows - 1, rows, rows + 1, 2 * rows].map(heights);
        let (lasts, quads) = (&self.quads[..count], &self.quads[stride..][..count]);
        let before = &mut self.before[rows..].as_chunks_mut::<4>().0[..count];
        // They are turned into the forward sweep's sums, and then into δ.
        let sums = self.forces.as_chunks_mut::<4>().0;
        let four = Vec4::from_array;

        sums[..stride].fill([0.0; 4]);
        sums[count + stride..].fill([0.0; 4]);
        for index in 0..count {
            let (quad, last) = (&quads[index], &lasts[index]);
            let along = quad.along * four(ahead[index]) + last.along * four(behind[index]);
            let across = quad.above * four(above[index]) + quad.below * four(below[index]);
            let inner = quad.own * four(own[index]) - quad.twice_area * four(before[index]);
            let pushed = four(sums[index + stride]) + last.carry * four(sums[index]);
            sums[index + stride] = ((along + across + inner + pushed) * quad.inverse_pivot).to_array();
        }
        let mut index = count;
        while index > 0 {
            index -= 1;
            let quad = &quads[index];
            let change = four(sums[index + stride]) - quad.carry * quad.inverse_pivot * four(sums[index + 2 * stride]);
            (sums[index + stride], sums[index + 2 * stride]) = (change.to_array(), [WHISPER; 4]);
            before[index] = (four(before[index]) + change).to_array();
        }
        sums[stride..2 * stride].fill([WHISPER; 4]);
        std::mem::swap(&mut self.now, &mut self.before);
    }
}
