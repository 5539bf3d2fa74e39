//! Line segments in a tree of bounding boxes. Neighbours in the list lie close together, so it is cut in halves.

use crate::math::Rect;
use glam::DVec2;
use std::ops::Range;

pub struct Segments {
    list: Vec<[DVec2; 2]>,
    /// The root is at 1, and the halves of each box are at twice its number and the next.
    boxes: Vec<Rect>,
}

/// A point on one of the segments.
#[derive(Clone, Copy, Debug)]
pub struct Foot {
    pub segment: usize,
    /// From 0 at its start to 1 at its end.
    pub share: f64,
    pub point: DVec2,
}

#[derive(Clone)]
struct Branch {
    number: usize,
    segments: Range<usize>,
}

impl Branch {
    fn halves(&self) -> Option<[Self; 2]> {
        let Range { start, end } = self.segments;
        let middle = (start + end) / 2;
        let half = |which: usize, segments| Self { number: 2 * self.number + which, segments };
        (end - start > 1).then(|| [half(0, start..middle), half(1, middle..end)])
    }
}

impl Segments {
    pub fn new(list: Vec<[DVec2; 2]>) -> Self {
        let mut segments = Self { boxes: vec![Rect::EMPTY; 2 * list.len().next_power_of_two()], list };
        segments.enclose(segments.root());
        segments
    }

    pub fn bounds(&self) -> Rect {
        self.boxes[1]
    }

    /// The search is quickest if the segment `guess` is near the answer.
    pub fn nearest(&self, point: DVec2, guess: usize) -> Foot {
        let mut best = self.foot(guess, point);
        self.search(self.root(), point, &mut best);
        best
    }

    /// Bounds on all that lies of them within a rectangle.
    pub fn bounds_within(&self, rect: Rect) -> Rect {
        self.gather(self.root(), rect)
    }

    fn root(&self) -> Branch {
        Branch { number: 1, segments: 0..self.list.len() }
    }

    fn enclose(&mut self, branch: Branch) -> Rect {
        let [from, to] = self.list[branch.segments.start];
        self.boxes[branch.number] = match branch.halves() {
            Some([first, second]) => self.enclose(first).union(self.enclose(second)),
            None => Rect::around(from, to),
        };
        self.boxes[branch.number]
    }

    fn foot(&self, segment: usize, point: DVec2) -> Foot {
        let [from, to] = self.list[segment];
        let share = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        Foot { segment, share, point: from + share * (to - from) }
    }

    fn search(&self, branch: Branch, point: DVec2, best: &mut Foot) {
        let best_m2 = best.point.distance_squared(point);
        if self.boxes[branch.number].confine(point).distance_squared(point) >= best_m2 {
            return;
        }
        if let Some([first, second]) = branch.halves() {
            self.search(first, point, best);
            return self.search(second, point, best);
        }
        let foot = self.foot(branch.segments.start, point);
        if foot.point.distance_squared(point) < best_m2 {
            *best = foot;
        }
    }

    fn gather(&self, branch: Branch, rect: Rect) -> Rect {
        let whole = self.boxes[branch.number];
        let inside = whole.overlap(rect);
        match branch.halves() {
            _ if inside.is_empty() => Rect::EMPTY,
            Some([first, second]) if inside != whole => self.gather(first, rect).union(self.gather(second, rect)),
            _ => inside,
        }
    }
}
