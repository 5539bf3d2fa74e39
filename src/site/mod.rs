//! Where a river is, as plain data. Each file here is one source of sites, and no other code knows any river's shape.

pub mod city;
pub mod outline;

use glam::DVec2;

/// All water lies within this distance of the origin, east and north. Hills and haze end the world beyond.
pub const REACH_M: f64 = 4850.0;

#[derive(Clone, Debug)]
pub struct Site {
    /// Closed rings with the water on their left: anticlockwise round the river, clockwise round an island.
    pub shores: Vec<Vec<DVec2>>,
    /// About the way that the water flows at the origin, which is on the water.
    pub downstream: DVec2,
    pub bridges: Vec<Bridge>,
    /// How far `river-width` may move the shores inland. At 0 the site keeps its own width.
    pub most_widening_m: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    pub kind: BridgeKind,
    /// Where it crosses the right bank, then the left, looking downstream.
    pub ends: [DVec2; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BridgeKind {
    Road,
    Railway,
}

impl Bridge {
    pub fn middle(&self) -> DVec2 {
        self.ends[0].midpoint(self.ends[1])
    }

    pub fn span_m(&self) -> f64 {
        self.ends[0].distance(self.ends[1])
    }

    /// The unit vector from the right bank to the left.
    pub fn leftwards(&self) -> DVec2 {
        (self.ends[1] - self.ends[0]).normalize()
    }
}
