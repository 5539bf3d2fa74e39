//! What a scene has on its water besides the open sea.

use super::Scene;
use crate::channel::Reach;
use crate::layout::Layout;
use crate::revision::Revised;
use crate::settings::Setting;
use crate::things::Boat;
use crate::waves::Disturbance;
use crate::waves::basin::Plan;
use crate::waves::rings::{Crater, Rings};
use crate::waves::wake::{Wake, WakeShape, WakeTable};
use glam::DVec2;

/// The wake starts this far ahead of the boat's middle.
const BOW_M: f64 = 2.0;
/// A slower boat's waves are too short to draw.
const SLOWEST_WAKE_M_PER_S: f64 = 0.2;
const RING_HEIGHT_M: f64 = 0.02;

impl Scene {
    pub fn layout(&self) -> Revised<Layout> {
        let channel = self.channel();
        self.layout.get((self.revision, channel.revision()), |_| Layout::new(&self.settings, &channel))
    }

    pub fn boat(&self, time_s: f64) -> Boat {
        Boat::new(&self.channel(), self.layout().boat_m_per_s, self.conditions().pattern.current_m_per_s, time_s)
    }

    /// Rings and wake are right for any time. The basin is as it is now.
    pub fn disturbance(&self, time_s: f64) -> Disturbance {
        let (layout, conditions) = (self.layout(), self.conditions());
        let (pattern, reflection) = (conditions.pattern, conditions.reflection);
        let mut disturbance = Disturbance {
            time_s,
            plan: self.basin.plan().cloned(),
            field: self.basin.field(),
            ..Disturbance::default()
        };
        if !layout.stones.is_empty() {
            let crater = self.crater.get(pattern.depth_m, |depth_m| Crater::new(*depth_m));
            let mut rings = Rings::new(&layout.stones, &crater, pattern.current_m_per_s * pattern.downstream, time_s);
            rings.reflect(disturbance.walls(), &self.channel(), reflection);
            disturbance.rings = rings;
        }
        if layout.boat_m_per_s > SLOWEST_WAKE_M_PER_S {
            let (boat, (shape, cell_m, crest_m)) =
                (self.boat(time_s), WakeShape::new(layout.boat_m_per_s, pattern.depth_m));
            disturbance.wake = Some(Wake {
                table: self.wake.get(shape, WakeTable::new),
                bow: Reach { centre: boat.reach.point(BOW_M * DVec2::X), ..boat.reach },
                cell_m,
                crest_m: boat.presence * crest_m,
                reflection,
            });
        }
        disturbance
    }

    /// That of the river's waves or of the dippers', whichever is greater.
    pub fn view_height_m(&self) -> f64 {
        self.conditions().drawn_height_m().max(self.basin.plan().map_or(0.0, |plan| plan.dippers.height_m))
    }

    /// The height that `view=amplitude` and `view=lamp` go by. On still water it is one that suits rings.
    pub fn diagram_height_m(&self) -> f64 {
        let height_m = self.view_height_m().max(self.wake_crest_m());
        if height_m > 0.0 { height_m } else { RING_HEIGHT_M }
    }

    /// That of the boat at full speed, two wavelengths astern.
    pub fn wake_crest_m(&self) -> f64 {
        let speed_m_per_s = self.layout().boat_m_per_s;
        if speed_m_per_s > 0.0 { WakeShape::new(speed_m_per_s, self.conditions().pattern.depth_m).2 } else { 0.0 }
    }

    /// Whether the basin has yet to catch up with the settings.
    pub fn is_solving(&self) -> bool {
        self.basin.is_solving()
    }

    /// A few milliseconds towards showing an edit on the water as it is. Returns whether there was any to do.
    pub fn take_up_edit(&mut self) -> bool {
        !self.settings.flag(Setting::Paused) && self.basin.take_up(self.time_s)
    }

    /// A few milliseconds towards the steady pattern.
    pub fn solve(&mut self) {
        self.basin.solve(self.time_s);
    }

    pub fn finish_solving(&mut self) {
        self.basin.finish(self.time_s);
    }

    pub(super) fn plan_basin(&mut self) {
        let layout = self.layout();
        let plan = layout.has_basin().then(|| {
            let (channel, conditions, waves) = (self.channel(), self.conditions(), self.settled_waves());
            // A surface leaves out the waves that have no share.
            let components = waves.train.components.iter().copied().filter(|component| component.share > 0.0);
            let amplitudes_m =
                waves.surface(&conditions, &channel, 0.0).waves.into_iter().map(|wave| wave.harmonics[0]);
            Plan::new(&layout, &self.settings, &channel, &conditions, components.zip(amplitudes_m).collect())
        });
        self.basin.want(plan);
    }
}
