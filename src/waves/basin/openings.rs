//! How much of each cell, and of each face between two cells, the walls and posts leave open.

use crate::layout::{Fittings, Post, Wall};
use crate::math::Lattice;
use glam::{DVec2, Vec2Swizzles};

pub struct Openings {
    /// Of each cell's face towards the next column, and of that towards the next row.
    pub faces: [Vec<f32>; 2],
    /// The water that each cell stands for, in cells.
    pub areas: Vec<f32>,
}

impl Openings {
    pub fn new(fittings: &Fittings, lattice: &Lattice) -> Self {
        let whole = || vec![1.0; lattice.count()];
        let mut openings = Self { faces: [whole(), whole()], areas: whole() };
        let mut widened = Vec::new();
        for wall in &fittings.walls {
            let ends = sealed(wall, fittings, lattice).map(|end| lattice.cells_of(end));
            (0..2).for_each(|axis| openings.cut(ends, axis, lattice, &mut widened));
        }
        for (axis, index, by) in widened {
            openings.faces[axis][index] *= (1.0 + by).clamp(0.5, 1.5);
        }
        fittings.posts.iter().for_each(|post| openings.fill(post, lattice));
        openings
    }

    /// Closes the faces along `axis` between the cells that a wall parts. The wall seldom lies just on them, so each
    /// cell's area is made to reach it, and the faces to the cell's sides are noted in `widened` to match.
    fn cut(&mut self, ends: [DVec2; 2], axis: usize, lattice: &Lattice, widened: &mut Vec<(usize, usize, f32)>) {
        // From here on, x is along `axis`.
        let turned = |pair: DVec2| if axis == 0 { pair } else { pair.yx() };
        let ([from, to], size, strides) = (ends.map(turned), turned(lattice.size.as_dvec2()), lattice.strides());
        let (low, high) = (from.y.min(to.y), from.y.max(to.y));
        let squareness = (to - from).normalize().y.powi(2);
        for line in (low.max(1.0) as usize)..(high.min(size.y - 1.0).ceil() as usize) {
            let (start, end) = (low.max(line as f64), high.min(line as f64 + 1.0));
            let x = from.x + (start.midpoint(end) - from.y) / (to.y - from.y) * (to.x - from.x) - 0.5;
            if end <= start || !(0.0..size.x - 1.0).contains(&x) {
                continue;
            }
            let index = x as usize * strides[axis] + line * strides[1 - axis];
            let open = &mut self.faces[axis][index];
            let closed = open.min((end - start) as f32);
            *open -= closed;
            let shift = closed * (squareness * (x.fract() - 0.5)) as f32;
            for (cell, by) in [(index, shift), (index + strides[axis], -shift)] {
                self.areas[cell] += by;
                widened.extend([cell, cell - strides[1 - axis]].map(|face| (1 - axis, face, 0.5 * by)));
            }
        }
    }

    fn fill(&mut self, post: &Post, lattice: &Lattice) {
        let (centre, radius) = (lattice.cells_of(post.centre), post.radius_m / lattice.cell_m);
        // Of a unit length that starts `along` from the centre, on a line that passes it at `aside`.
        let open = |aside: f64, along: f64| {
            let half_chord = (radius * radius - aside * aside).max(0.0).sqrt();
            1.0 - ((along + 1.0).min(half_chord) - along.max(-half_chord)).max(0.0) as f32
        };
        let (first, end) = ((centre - radius - 1.0).as_uvec2(), (centre + radius + 1.0).as_uvec2().min(lattice.size));
        for (column, row) in (first.x..end.x).flat_map(|column| (first.y..end.y).map(move |row| (column, row))) {
            let (index, DVec2 { x, y }) = (lattice.index(column, row), DVec2::new(column.into(), row.into()) - centre);
            self.faces[0][index] *= open(x + 1.0, y);
            self.faces[1][index] *= open(y + 1.0, x);
            self.areas[index] *= [0.125, 0.375, 0.625, 0.875].map(|cut| 0.25 * open(x + cut, y)).iter().sum::<f32>();
        }
    }
}

/// A wall's ends, carried through a bank and the border behind it, and a little past a joint. Even a slit of a
/// fiftieth of a wavelength would let much through.
fn sealed(wall: &Wall, fittings: &Fittings, lattice: &Lattice) -> [DVec2; 2] {
    const PAST_JOINT: f64 = 0.75;
    const PAST_BANK: f64 = 200.0;
    wall.lengthened([0, 1].map(|end| {
        let is_joined = fittings.walls.iter().any(|other| !std::ptr::eq(other, wall) && other.touches(wall.ends[end]));
        lattice.cell_m * if wall.meets_bank[end] { PAST_BANK } else { PAST_JOINT * f64::from(is_joined) }
    }))
}
