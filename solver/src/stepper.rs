//! Leapfrog on a nine-point stencil. With δ = η(t + 1) − η(t − 1), each cell's equation is
//!
//! area · (1 + damping) · δ + Σ ± carry · δ(next or last column)
//! = area · (2η − 2η(t − 1) − restoring · η) + Σ face · (η′ − η) + Σ ± twist + force
//!
//! A twist is the cross difference of the four cells round a corner, times a sixth of their least face. It makes waves
//! as fast along a diagonal as along an axis. Faces and twists are symmetric and the carries antisymmetric, so the
//! scheme has an energy, which only forces can raise. The carries tie each row into one tridiagonal system. Rows lie
//! side by side in memory, and are solved four at once.

use glam::{Vec2, Vec4};
use std::ops::Range;

/// A force that never ends, far below what shows. Without it a calm field decays into subnormal numbers,
/// which are a hundred times slower.
const WHISPER: f32 = 1e-18;
/// A cell with less area than this, for the sum of its faces, would need shorter steps.
const LEAST_AREA_PER_FACE: f32 = 0.54;
const TWIST: f32 = 1.0 / 6.0;
/// So many columns at each end stay at rest, so that every other cell has all its neighbours.
const RESTING: usize = 2;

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
    pub gain: f32,
}

/// Four cells of a column, as the sweeps need them. All are divided by the cell's pivot.
#[derive(Clone, Copy, Default, PartialEq)]
struct Quad {
    /// For the last column, its own and the next: the weights of the cells below, level and above.
    weights: [[Vec4; 3]; 3],
    before: Vec4,
    force: Vec4,
    /// From the last column, and from the next.
    carries: [Vec4; 2],
}

pub struct Solver {
    rows: usize,
    /// Open water has the same quads column after column, so they are kept once, and stay in the cache.
    quads: Vec<Quad>,
    kinds: Vec<u32>,
    /// For each column, its longest run of one quad that is the same on opposite sides.
    open_runs: Vec<Range<usize>>,
    /// What each cell's height is read out with. It is 0 where there is no water.
    gains: Vec<f32>,
    /// Heights in metres, column by column: at the latest step, and at the one before.
    pub now: Vec<f32>,
    pub before: Vec<f32>,
    /// For the next step. Add to them.
    pub forces: Vec<f32>,
}

impl Solver {
    /// At rest. `rows` is a multiple of 4.
    pub(crate) fn new(rows: usize, cells: &[Cell]) -> Self {
        let (count, stride, corners) = (cells.len(), rows / 4, corners(rows, cells));
        let (mut quads, mut kinds) = (vec![Quad::default()], vec![0; count / 4]);
        // Of the last column.
        let mut inverse_pivots = vec![0.0; rows];
        for number in RESTING * stride..count / 4 - RESTING * stride {
            let mut quad = Quad::default();
            for lane in 0..4 {
                let (index, row) = (4 * number + lane, 4 * (number % stride) + lane);
                let (cell, last, weights) =
                    (&cells[index], &cells[index - rows], weights(rows, cells, &corners, index));
                let faces = cell.faces[0] + cell.faces[1] + last.faces[0] + cells[index - 1].faces[1];
                let least = LEAST_AREA_PER_FACE * faces + 1e-3;
                let area = if cell.area < least { least } else { cell.area };
                let scale = (area * (1.0 + cell.damping) + last.carry * last.carry * inverse_pivots[row]).recip();
                inverse_pivots[row] = scale;
                for (slot, weight) in quad.weights.as_flattened_mut().iter_mut().zip(weights) {
                    slot[lane] = scale * weight;
                }
                quad.weights[1][1][lane] = scale * (area * (2.0 - cell.restoring) - weights.iter().sum::<f32>());
                (quad.before[lane], quad.force[lane]) = (-2.0 * area * scale, scale);
                (quad.carries[0][lane], quad.carries[1][lane]) = (scale * last.carry, -scale * cell.carry);
            }
            let known =
                [kinds[number - 1], kinds[number - stride]].into_iter().find(|kind| quads[*kind as usize] == quad);
            kinds[number] = known.unwrap_or_else(|| {
                quads.push(quad);
                quads.len() as u32 - 1
            });
        }
        let (gains, calm) = (cells.iter().map(|cell| cell.gain).collect(), || vec![0.0; count]);
        let open_runs = kinds.chunks(stride).map(|kinds| open_run(kinds, &quads)).collect();
        Self { rows, quads, kinds, open_runs, gains, now: calm(), before: calm(), forces: calm() }
    }

    /// Inlined, it would be compiled for size.
    #[inline(never)]
    pub fn step(&mut self) {
        let Self { rows, quads, kinds, open_runs, now, before, forces, .. } = self;
        let (rows, stride) = (*rows, *rows / 4);
        let (first, end) = (RESTING * stride, kinds.len() - RESTING * stride);
        // They are turned into the forward sweep's sums, and then into δ.
        let (sums, befores) = (forces.as_chunks_mut::<4>().0, before.as_chunks_mut::<4>().0);
        sums[..first].fill([0.0; 4]);
        sums[end..].fill([0.0; 4]);
        for start in (first..end).step_by(stride) {
            // With every slice of one length, the loop checks no bounds but the quad's.
            let heights = |offset: usize| &now[4 * start + offset - rows - 1..].as_chunks::<4>().0[..stride];
            let (last, own, next) = ([0, 1, 2], [rows, rows + 1, rows + 2], [2 * rows, 2 * rows + 1, 2 * rows + 2]);
            let columns = [last.map(heights), own.map(heights), next.map(heights)];
            let (carried, sums) = sums[start - stride..][..2 * stride].split_at_mut(stride);
            let (kinds, befores, sums) = (&kinds[start..][..stride], &befores[start..][..stride], &mut sums[..stride]);
            // Most cells are in open water, which takes half the work.
            let open = open_runs[start / stride].clone();
            let Quad { weights: [[corner, along, _], [across, middle, _], _], before, force, carries } =
                quads[kinds[open.start] as usize];
            for row in open.start..open.end.min(stride) {
                let at = |side: usize, level: usize| four(columns[side][level][row]);
                let corners = corner * ((at(0, 0) + at(0, 2)) + (at(2, 0) + at(2, 2)));
                let sides = along * (at(0, 1) + at(2, 1)) + across * (at(1, 0) + at(1, 2));
                let own = middle * at(1, 1) + before * four(befores[row]) + force * four(sums[row]);
                sums[row] = (corners + sides + own + carries[0] * four(carried[row])).into();
            }
            for row in (0..open.start).chain(open.end..stride) {
                let quad = &quads[kinds[row] as usize];
                let column = |side: usize| {
                    let ([below, level, above], heights) = (quad.weights[side], columns[side]);
                    below * four(heights[0][row]) + level * four(heights[1][row]) + above * four(heights[2][row])
                };
                let own = quad.before * four(befores[row]) + quad.force * four(sums[row]);
                sums[row] = (column(0) + column(1) + (column(2) + own) + quad.carries[0] * four(carried[row])).into();
            }
        }
        for start in (first..end).step_by(stride).rev() {
            let (sums, carried) = sums[start..][..2 * stride].split_at_mut(stride);
            for (((sum, carried), before), kind) in
                sums.iter_mut().zip(carried).zip(&mut befores[start..]).zip(&kinds[start..])
            {
                let change = four(*sum) + quads[*kind as usize].carries[1] * four(*carried);
                (*sum, *carried, *before) = (change.into(), [WHISPER; 4], (four(*before) + change).into());
            }
        }
        sums[first..first + stride].fill([WHISPER; 4]);
        std::mem::swap(now, before);
    }

    pub fn is_wet(&self, index: usize) -> bool {
        self.gains[index] > 0.0
    }

    /// A cell's height at the step before, and the sum of its two heights with these weights.
    pub fn pair(&self, index: usize, weights: Vec2) -> Vec2 {
        let heights = self.gains[index] * Vec2::new(self.before[index], self.now[index]);
        Vec2::new(heights.x, weights.dot(heights))
    }

    pub fn pairs(&self, weights: Vec2) -> Vec<Vec2> {
        (0..self.gains.len()).map(|index| self.pair(index, weights)).collect()
    }
}

fn open_run(kinds: &[u32], quads: &[Quad]) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for run in kinds.chunk_by(|one, next| one == next) {
        let [last, own, next] = quads[run[0] as usize].weights;
        if run.len() > longest.len() && last == next && last[0] == last[2] && own[0] == own[2] {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}

/// The weight of the twist at the corner ahead of each cell and above it.
fn corners(rows: usize, cells: &[Cell]) -> Vec<f32> {
    let corner = |index: usize| {
        let [own, above, ahead] = [&cells[index], &cells[index + 1], &cells[index + rows]];
        let is_joined = [above, ahead, &cells[index + rows + 1]].iter().all(|cell| cell.is_inside == own.is_inside);
        let least = lesser(lesser(own.faces[0], above.faces[0]), lesser(own.faces[1], ahead.faces[1]));
        if is_joined { TWIST * least } else { 0.0 }
    };
    (0..cells.len() - rows - 1).map(corner).collect()
}

/// Those of a cell's eight neighbours, from its faces and its twists, column by column. Its own is left at 0.
fn weights(rows: usize, cells: &[Cell], corners: &[f32], index: usize) -> [f32; 9] {
    let [last_below, last_above, next_below, next_above] =
        [corners[index - rows - 1], corners[index - rows], corners[index - 1], corners[index]];
    let last = cells[index - rows].faces[0] - last_below - last_above;
    let next = cells[index].faces[0] - next_below - next_above;
    let below = cells[index - 1].faces[1] - last_below - next_below;
    let above = cells[index].faces[1] - last_above - next_above;
    [last_below, last, last_above, below, 0.0, above, next_below, next, next_above]
}

/// In wasm, `f32::min` is a call.
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// In wasm, `Vec4::from_array` loads one lane at a time.
fn four(heights: [f32; 4]) -> Vec4 {
    bytemuck::cast(heights)
}
