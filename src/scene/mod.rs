//! The river as it stands: settings, a clock, and the waves that follow from them.

mod drift;
mod outlook;
mod readouts;

use crate::camera::{self, Camera};
use crate::lod::{Zone, Zones};
use crate::quality::Detail;
use crate::settings::{Lod, Setting, Settings, Value};
use crate::waves::{Blend, Conditions, Focus, Surface, WaveField, veer};
pub use drift::Drift;
use glam::{DVec2, DVec3, UVec2};
use outlook::Outlook;
pub use readouts::Readouts;
use std::cell::Cell;

/// While a scene keeps its stamp, only its clock has moved, and with that the waves' phases and the drift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    revision: u32,
    size: UVec2,
    size_limit: u32,
    auto_level: usize,
}

#[derive(Clone, Debug)]
pub struct Scene {
    settings: Settings,
    time_s: f64,
    conditions: Conditions,
    /// Worked out when first asked for, and kept while it holds: a frame asks a dozen times.
    outlook: Cell<Option<Outlook>>,
    revision: u32,
    waves: WaveField,
    drift_at_zero: Drift,
    /// Until the first frame, settings take effect with no fade.
    is_running: bool,
    /// Counts the times that the clock was set: whatever depends on the past starts again.
    pub epoch: u32,
    /// In device pixels.
    pub size: UVec2,
    /// The device's limit on a texture's side.
    pub size_limit: u32,
    /// The level that `quality=auto` has come to.
    pub auto_level: usize,
}

impl Default for Scene {
    fn default() -> Self {
        let settings = Settings::default();
        let conditions = Conditions::new(&settings, 0.0);
        Self {
            waves: WaveField::new(&settings, 0.0),
            settings,
            time_s: 0.0,
            conditions,
            outlook: Cell::new(None),
            revision: 0,
            drift_at_zero: Drift::default(),
            is_running: false,
            epoch: 0,
            size: UVec2::new(640, 360),
            size_limit: u32::MAX,
            auto_level: 0,
        }
    }
}

impl Scene {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Returns whether the setting took a value.
    pub fn set(&mut self, setting: Setting, typed: &str) -> bool {
        self.change(setting, |settings| settings.set(setting, typed))
    }

    pub fn unset(&mut self, setting: Setting) {
        self.change(setting, |settings| {
            settings.unset(setting);
            true
        });
    }

    /// Applies one of the moves in [`camera::orbit`].
    pub fn move_camera(&mut self, by: impl FnOnce(&mut Settings, &Camera)) {
        let camera = self.camera();
        by(&mut self.settings, &camera);
        self.revise();
    }

    /// Names and values that bring back this river, clock included.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let mut settings = self.settings.clone();
        settings.unset(Setting::Time);
        if self.time_s != 0.0 {
            settings.put(Setting::Time, &Value::Number(self.time_s));
        }
        let explicit = crate::settings::TABLE.iter().filter(|spec| settings.is_explicit(spec.id));
        explicit.map(|spec| (spec.name, settings.print(spec.id))).collect()
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { revision: self.revision, size: self.size, size_limit: self.size_limit, auto_level: self.auto_level }
    }

    pub fn time_s(&self) -> f64 {
        self.time_s
    }

    /// Moves on by one frame that took `wall_s`.
    pub fn advance(&mut self, wall_s: f64) {
        self.is_running = true;
        let rate = if self.settings.flag(Setting::Paused) { 0.0 } else { self.settings.number(Setting::Speed) };
        if self.waves.is_changing() {
            self.waves.advance(&self.settings, self.focus(), self.time_s, wall_s);
            self.revise();
        }
        self.move_clock(wall_s * rate);
    }

    /// Moves the clock, paused or not. Whoever steps is measuring, so it ends any fade.
    pub fn step(&mut self, river_s: f64) {
        self.settle();
        self.move_clock(river_s);
    }

    /// Ends any fade between settings. The waves are then a function of the settings and the clock.
    pub fn settle(&mut self) {
        if self.waves.is_changing() {
            self.waves.settle();
            self.revise();
        }
    }

    pub fn is_fading(&self) -> bool {
        self.waves.is_changing()
    }

    pub fn conditions(&self) -> Conditions {
        self.conditions
    }

    /// The waves that are drawn.
    pub fn waves(&self) -> &Blend {
        self.waves.shown()
    }

    /// The waves that the settings and the clock give, which are drawn once a fade has ended.
    pub fn settled_waves(&self) -> &Blend {
        self.waves.settled()
    }

    pub fn drift(&self) -> Drift {
        Drift::after(self.drift_at_zero, &self.settings, &self.conditions, self.time_s)
    }

    pub fn surface(&self) -> Surface {
        self.waves().surface(&self.conditions, self.time_s)
    }

    /// The height of the full wave model at a point, and its zone; `None` on land.
    pub fn sample(&self, point: DVec2) -> Option<(f64, Zone)> {
        let surface = self.surface();
        surface.course.holds(point).then(|| (surface.elevation_m(point), self.drawn_zones().at(point)))
    }

    pub fn camera(&self) -> Camera {
        self.outlook().camera
    }

    /// The eye that the zones and the mesh are laid out for.
    pub fn zone_eye(&self) -> DVec3 {
        self.outlook().zone_eye
    }

    /// The zones by the paper's rule.
    pub fn zones(&self) -> Zones {
        self.outlook().zones
    }

    /// The zones as `lod` has them drawn.
    pub fn drawn_zones(&self) -> Zones {
        match self.settings.choice(Setting::Lod) {
            Lod::Auto => self.zones(),
            Lod::Near => self.zones().all(Zone::Near),
            Lod::Middle => self.zones().all(Zone::Middle),
            Lod::Far => self.zones().all(Zone::Far),
        }
    }

    pub fn detail(&self) -> Detail {
        Detail::new(self.settings.choice(Setting::Quality), self.auto_level)
    }

    /// The size to draw at: in proportion to [`Self::size`], and within the device's limit.
    pub fn canvas_size(&self) -> UVec2 {
        let fitting = f64::from(self.size_limit) / f64::from(self.size.max_element());
        (self.size.as_dvec2() * self.detail().resolution.min(fitting)).round().as_uvec2().max(UVec2::ONE)
    }

    fn outlook(&self) -> Outlook {
        let outlook = self.outlook.get().filter(|outlook| outlook.size == self.size).unwrap_or_else(|| {
            Outlook::new(&self.settings, self.time_s, self.size, self.conditions.pattern.main_wave().wavelength_m())
        });
        self.outlook.set(Some(outlook));
        outlook
    }

    fn change(&mut self, setting: Setting, edit: impl FnOnce(&mut Settings) -> bool) -> bool {
        let drift = self.drift();
        if !edit(&mut self.settings) {
            return false;
        }
        if setting == Setting::Time {
            self.time_s = self.settings.number(Setting::Time);
        }
        self.update_conditions();
        if setting == Setting::Time || !self.is_running {
            self.restart();
        } else {
            self.waves.retune(&self.settings, self.time_s);
            self.drift_at_zero = drift.start(&self.settings, &self.conditions, self.time_s);
        }
        true
    }

    fn revise(&mut self) {
        self.outlook.set(None);
        self.revision = self.revision.wrapping_add(1);
    }

    fn update_conditions(&mut self) {
        self.conditions = Conditions::new(&self.settings, self.time_s);
        self.revise();
    }

    /// Makes the whole picture a function of the settings and the clock alone.
    fn restart(&mut self) {
        self.waves = WaveField::new(&self.settings, self.time_s);
        self.drift_at_zero = Drift::default();
        self.epoch = self.epoch.wrapping_add(1);
    }

    fn move_clock(&mut self, by_s: f64) {
        self.waves.move_clock(&self.settings, self.time_s, self.time_s + by_s);
        self.time_s += by_s;
        if veer::is_on(&self.settings) {
            self.update_conditions();
        } else if camera::follows_the_clock(&self.settings) {
            self.revise();
        }
    }

    fn focus(&self) -> Focus {
        let Outlook { camera, zones, .. } = self.outlook();
        let radius_m =
            if camera.is_orthographic { 0.5 * self.settings.number(Setting::Span) } else { zones.near_end_m };
        Focus { point: zones.centre, radius_m: radius_m.max(3.0 * self.conditions.pattern.main_wave().wavelength_m()) }
    }
}
