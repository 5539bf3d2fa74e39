//! Leapfrog on a nine-point stencil. With δ = η(t + 1) − η(t − 1), each cell's equation is
//!
//! area · (1 + damping) · δ + Σ ± carry · δ(next or last column) = 2 · area · (η − η(t − 1)) + Σ face · (η′ − η) + Σ ± twist
//! − area · restoring · η + force
//!
//! A twist is the cross difference of the four cells round a corner, times a sixth of their least face. It makes waves
//! as fast along a diagonal as along an axis. Faces and twists are symmetric and the carries antisymmetric, so the scheme
//! has an energy, which only forces can raise.
//! The carries tie each row into one tridiagonal system. Rows lie side by side in memory, and are solved four at once.

use glam::Vec4;

/// A force that never ends, far below what shows. Without it a calm field decays into subnormal numbers,
/// which are a hundred times slower.
const WHISPER: f32 = 1e-18;
/// A cell with less area than this, for the sum of its faces, would need shorter steps.
const LEAST_AREA_PER_FACE: f32 = 0.54;

/// One cell's share of the equation.
#[derive(Clone, Copy)]
pub struct Cell {
    pub area: f32,
    /// These two are for each unit of area.
    pub damping: f32,
    pub restoring: f32,
    /// Towards the next column and the next row.
    pub faces: [f32; 2],
    /// Towards the next column.
    pub carry: f32,
    /// No twist joins a cell inside the rim to one outside it.
    pub is_inside: bool,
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
    /// For the corner ahead of each cell and above it: its weight, and four places on, its twist.
    corners: Vec<f32>,
    twists: Vec<f32>,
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
        let mut corners = vec![0.0; count];
        let (mut below, mut were_inside) = (0.0, vec![false; rows]);
        for index in 0..count {
            let (cell, lane, row) = (cell_at(index), index % 4, index % rows);
            let [along, carry, inverse_pivot] = (index / 4).checked_sub(stride).map_or([0.0; 3], |last| {
                let last = &quads[last];
                [last.along[lane], last.carry[lane], last.inverse_pivot[lane]]
            });
            let above = if row == rows - 1 { 0.0 } else { cell.faces[1] };
            // Each corner takes the least of its four faces, as they come.
            let is_joined = std::mem::replace(&mut were_inside[row], cell.is_inside) == cell.is_inside;
            corners[index] = cell.faces[0].min(above) / 6.0;
            if row > 0 {
                let is_joined = were_inside[row - 1] == cell.is_inside;
                corners[index - 1] = corners[index - 1].min(f32::from(is_joined) * cell.faces[0] / 6.0);
            }
            if index >= rows {
                corners[index - rows] = corners[index - rows].min(f32::from(is_joined) * above / 6.0);
            }
            let quad = &mut quads[index / 4];
            let faces = cell.faces[0] + along + above + below;
            let area = cell.area.max(LEAST_AREA_PER_FACE * faces).max(0.01);
            quad.own[lane] = area * (2.0 - cell.restoring) - faces;
            quad.twice_area[lane] = 2.0 * area;
            (quad.along[lane], quad.above[lane], quad.below[lane]) = (cell.faces[0], above, below);
            quad.carry[lane] = cell.carry;
            quad.inverse_pivot[lane] =
                if index < rows { 0.0 } else { (area * (1.0 + cell.damping) + carry * carry * inverse_pivot).recip() };
            below = above;
        }
        let calm = || vec![0.0; count];
        Self { rows, quads, corners, twists: calm(), now: calm(), before: calm(), forces: calm() }
    }

    pub fn step(&mut self) {
        self.twist();
        let (rows, stride) = (self.rows, self.rows / 4);
        let count = self.quads.len() - 2 * stride;
        let heights = |offset: usize| &self.now[offset..].as_chunks::<4>().0[..count];
        let [behind, below, own, above, ahead] = [0, rows - 1, rows, rows + 1, 2 * rows].map(heights);
        let twists = |offset: usize| &self.twists[offset..].as_chunks::<4>().0[..count];
        let [behind_below, behind_above, ahead_below, ahead_above] = [3, 4, rows + 3, rows + 4].map(twists);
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
            let twist = four(ahead_above[index]) - four(ahead_below[index]) + four(behind_below[index])
                - four(behind_above[index]);
            sums[index + stride] = ((along + across + twist + inner + pushed) * quad.inverse_pivot).to_array();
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

    fn twist(&mut self) {
        let count = (self.now.len() - self.rows) / 4 - 1;
        let heights = |offset: usize| &self.now[offset..].as_chunks::<4>().0[..count];
        let [own, above, ahead, opposite] = [0, 1, self.rows, self.rows + 1].map(heights);
        let corners = &self.corners.as_chunks::<4>().0[..count];
        let twists = &mut self.twists[4..].as_chunks_mut::<4>().0[..count];
        let four = Vec4::from_array;
        for index in 0..count {
            let cross = four(own[index]) - four(above[index]) + four(opposite[index]) - four(ahead[index]);
            twists[index] = (four(corners[index]) * cross).to_array();
        }
    }
}
