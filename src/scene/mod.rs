//! The river as it stands: settings, a clock, and the waves that follow from them.

mod readouts;

use crate::camera::{self, Camera};
use crate::lod::{Zone, Zones};
use crate::quality::Detail;
use crate::settings::{Lod, Setting, Settings, Value};
use crate::waves::{Conditions, Focus, Surface, WaveField};
use glam::{DVec2, DVec3, UVec2};
pub use readouts::Readouts;

/// How far the wind and the current have carried things. Adding up steps, instead of multiplying
/// by the clock, keeps gusts and leaves in place when a speed changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drift {
    pub air_m: DVec2,
    pub water_m: f64,
}

#[derive(Clone, Debug)]
pub struct Scene {
    settings: Settings,
    time_s: f64,
    waves: WaveField,
    drift: Drift,
    /// Until the first frame, settings take effect with no fade.
    is_running: bool,
    /// Whether the reader, not the veering wind, has asked for the waves that are still to come.
    has_change_pending: bool,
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
        Self {
            waves: WaveField::new(Conditions::new(&settings, 0.0).pattern),
            settings,
            time_s: 0.0,
            drift: Drift::default(),
            is_running: false,
            has_change_pending: false,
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

    pub fn set(&mut self, setting: Setting, typed: &str) {
        self.change(setting, |settings| settings.set(setting, typed));
    }

    pub fn set_number(&mut self, setting: Setting, number: f64) {
        self.change(setting, |settings| settings.set_number(setting, number));
    }

    pub fn unset(&mut self, setting: Setting) {
        self.change(setting, |settings| {
            settings.unset(setting);
            true
        });
    }

    pub fn refuse_query(&mut self, length_bytes: usize) {
        self.settings.refuse(None, length_bytes);
    }

    /// Applies one of the moves in [`camera::orbit`].
    pub fn move_camera(&mut self, by: impl FnOnce(&mut Settings, &Camera)) {
        let camera = self.camera();
        by(&mut self.settings, &camera);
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

    pub fn time_s(&self) -> f64 {
        self.time_s
    }

    /// Moves on by one frame that took `wall_s`.
    pub fn advance(&mut self, wall_s: f64) {
        self.is_running = true;
        let rate = if self.settings.flag(Setting::Paused) { 0.0 } else { self.settings.number(Setting::Speed) };
        self.pass_time(wall_s, wall_s * rate);
    }

    /// Moves the clock, paused or not.
    pub fn step(&mut self, river_s: f64) {
        self.pass_time(0.0, river_s);
    }

    /// Ends any fade between settings, keeping the clock and the phases.
    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.pass_time(0.0, 0.0);
            self.waves.finish();
        }
    }

    pub fn is_fading(&self) -> bool {
        self.waves.is_fading() || self.has_change_pending
    }

    pub fn conditions(&self) -> Conditions {
        Conditions::new(&self.settings, self.time_s)
    }

    pub fn waves(&self) -> &WaveField {
        &self.waves
    }

    pub fn drift(&self) -> Drift {
        self.drift
    }

    pub fn surface(&self) -> Surface {
        self.waves.surface(&self.conditions(), self.time_s)
    }

    /// The height of the full wave model at a point, and its zone; `None` on land.
    pub fn sample(&self, point: DVec2) -> Option<(f64, Zone)> {
        let surface = self.surface();
        surface.course.holds(point).then(|| (surface.elevation_m(point), self.drawn_zones().at(point)))
    }

    pub fn camera(&self) -> Camera {
        let size = self.size.max(UVec2::ONE).as_dvec2();
        // The cut holds still while the wind veers about it.
        let travel = Conditions::new(&self.settings, 0.0).pattern.travel();
        camera::from_settings(&self.settings, self.time_s, size.x / size.y, travel)
    }

    /// The eye that the zones and the mesh are laid out for.
    pub fn zone_eye(&self) -> DVec3 {
        let camera = self.camera();
        let own = if camera.is_orthographic { camera.target.with_z(0.0) } else { camera.eye };
        self.settings.point(Setting::FrozenEye).unwrap_or(own)
    }

    /// The zones by the paper's rule. Without perspective, nothing is far off.
    pub fn zones(&self) -> Zones {
        let eye = self.zone_eye();
        let zones = Zones::new(eye.truncate(), eye.z, self.conditions().pattern.main_wave().wavelength_m());
        let is_all_near = self.camera().is_orthographic && !self.settings.is_explicit(Setting::FrozenEye);
        if is_all_near { zones.all(Zone::Near) } else { zones }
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

    fn change(&mut self, setting: Setting, edit: impl FnOnce(&mut Settings) -> bool) {
        let before = self.conditions().pattern;
        if !edit(&mut self.settings) {
            return;
        }
        if setting == Setting::Time {
            self.time_s = self.settings.number(Setting::Time);
            self.restart();
        } else if !self.is_running {
            self.restart();
        } else if self.conditions().pattern != before {
            self.has_change_pending = true;
        }
    }

    /// Makes the water a function of the settings and the clock alone.
    fn restart(&mut self) {
        self.waves = WaveField::new(self.conditions().pattern);
        self.has_change_pending = false;
        self.drift = Drift::default();
        self.carry(&Conditions::new(&self.settings, 0.0), self.time_s);
        self.epoch = self.epoch.wrapping_add(1);
    }

    fn pass_time(&mut self, wall_s: f64, river_s: f64) {
        self.time_s += river_s;
        let conditions = self.conditions();
        self.carry(&conditions, river_s);

        let zones = self.zones();
        let radius_m =
            if self.camera().is_orthographic { 0.5 * self.settings.number(Setting::Span) } else { zones.near_end_m };
        let radius_m = radius_m.max(3.0 * conditions.pattern.main_wave().wavelength_m());
        let focus = Focus { point: zones.centre, radius_m };
        self.waves.turn_to(conditions.pattern, !self.has_change_pending, focus, self.time_s - river_s);
        self.has_change_pending &= self.waves.train().pattern != conditions.pattern;
        self.waves.advance(wall_s, river_s);
    }

    fn carry(&mut self, conditions: &Conditions, river_s: f64) {
        self.drift.air_m += conditions.wind_m_per_s * conditions.downwind * river_s;
        self.drift.water_m += conditions.pattern.current_m_per_s * river_s;
    }
}
