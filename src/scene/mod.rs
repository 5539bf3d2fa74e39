//! The river as it stands: a site, settings, a clock, and the waves that follow from them.

mod disturbances;
mod drift;
mod outlook;
mod readouts;
mod surroundings;

use crate::camera::{self, Camera};
use crate::channel::Channel;
use crate::layout::Layout;
use crate::lod::Zone;
use crate::quality::Detail;
use crate::revision::{Revised, Revision, Stage};
use crate::settings::{Setting, Settings, Value};
use crate::waves::basin::Basin;
use crate::waves::rings::Crater;
use crate::waves::wake::{WakeShape, WakeTable};
use crate::waves::{Blend, Conditions, Focus, Forcing, Pattern, Surface, WaveField, forcing_of};
pub use drift::Drift;
use glam::{DVec2, UVec2};
pub use outlook::Outlook;
pub use readouts::Readouts;
pub use surroundings::Surroundings;

pub struct Scene {
    surroundings: Revised<Surroundings>,
    settings: Settings,
    /// Of the settings.
    revision: Revision,
    time_s: f64,
    channel: Stage<(Revision, f64), Channel>,
    forcing: Stage<(Revision, Revision), Forcing>,
    conditions: Stage<(Forcing, Option<f64>), Conditions>,
    outlook: Stage<([Revision; 3], UVec2, Option<f64>), Outlook>,
    waves: WaveField,
    layout: Stage<(Revision, Revision), Layout>,
    crater: Stage<f64, Crater>,
    wake: Stage<WakeShape, WakeTable>,
    pub basin: Basin,
    drift_at_zero: Drift,
    /// Until the first frame, settings take effect with no fade.
    is_running: bool,
    /// Changes when the clock is set: whatever depends on the past starts again.
    pub epoch: Revision,
    /// In device pixels.
    pub size: UVec2,
    /// The device's limit on a texture's side.
    pub size_limit: u32,
    /// The level that `quality=auto` has come to.
    pub auto_level: usize,
}

impl Default for Scene {
    fn default() -> Self {
        let (surroundings, settings) = (Surroundings::usual(), Settings::default());
        Self {
            waves: WaveField::new(&forcing_of(&settings, surroundings.shoreline.reach_at(0.0)), 0.0),
            surroundings,
            settings,
            revision: Revision::next(),
            time_s: 0.0,
            channel: Stage::default(),
            forcing: Stage::default(),
            conditions: Stage::default(),
            outlook: Stage::default(),
            layout: Stage::default(),
            crater: Stage::default(),
            wake: Stage::default(),
            basin: Basin::default(),
            drift_at_zero: Drift::default(),
            is_running: false,
            epoch: Revision::next(),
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

    pub fn surroundings(&self) -> &Revised<Surroundings> {
        &self.surroundings
    }

    /// Takes the river to another site, with its settings and its clock.
    pub fn move_to(&mut self, surroundings: Revised<Surroundings>) {
        self.surroundings = surroundings;
        self.restart();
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
    pub fn move_camera(&mut self, by: impl FnOnce(&mut Settings, &Channel, &Camera)) {
        let (channel, outlook) = (self.channel(), self.outlook());
        by(&mut self.settings, &channel, &outlook.camera);
        self.revision = Revision::next();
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
        let is_paused = self.settings.flag(Setting::Paused);
        if self.waves.is_changing() {
            self.waves.advance(is_paused, self.focus(), self.time_s, wall_s);
        }
        self.move_clock(if is_paused { 0.0 } else { wall_s * self.settings.number(Setting::Speed) });
        self.basin.follow(self.time_s);
    }

    /// Moves the clock, paused or not. Whoever steps is measuring, so it ends any fade. Forwards, the basin
    /// is then up to date too.
    pub fn step(&mut self, river_s: f64) {
        let from_s = self.time_s;
        self.settle();
        self.move_clock(river_s);
        if river_s >= 0.0 { self.basin.step(from_s, self.time_s) } else { self.basin.follow(self.time_s) }
    }

    /// Ends any fade between settings. The waves are then a function of the settings and the clock.
    pub fn settle(&mut self) {
        self.waves.settle();
    }

    pub fn is_fading(&self) -> bool {
        self.waves.is_changing()
    }

    pub fn channel(&self) -> Revised<Channel> {
        let (shoreline, width_m) = (&self.surroundings.shoreline, self.settings.number(Setting::RiverWidth));
        self.channel.get((shoreline.revision(), width_m), |_| Channel::new(shoreline.clone(), width_m))
    }

    pub fn forcing(&self) -> Revised<Forcing> {
        let channel = self.channel();
        self.forcing.get((self.revision, channel.revision()), |_| {
            let forcing = forcing_of(&self.settings, channel.home);
            if self.layout().has_basin() { forcing.without_veer() } else { forcing }
        })
    }

    pub fn conditions(&self) -> Revised<Conditions> {
        let forcing = *self.forcing();
        self.conditions
            .get((forcing, forcing.veers().then_some(self.time_s)), |_| Conditions::new(&forcing, self.time_s))
    }

    pub fn outlook(&self) -> Revised<Outlook> {
        let (channel, conditions) = (self.channel(), self.conditions());
        let revisions = [self.revision, channel.revision(), conditions.revision()];
        let time_s = camera::follows_the_clock(&self.settings).then_some(self.time_s);
        self.outlook.get((revisions, self.size, time_s), |_| {
            let pixels = self.size.max(UVec2::ONE).as_dvec2();
            // A cut runs along the waves, and holds still while the wind veers about it.
            let cut_direction =
                Pattern { downwind_rad: self.forcing().downwind_rad(0.0), ..conditions.pattern }.travel();
            let camera =
                camera::from_settings(&self.settings, &channel, cut_direction, self.time_s, pixels.x / pixels.y);
            Outlook::new(&self.settings, camera, conditions.pattern.main_wave.wavelength_m())
        })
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
        Drift::after(self.drift_at_zero, &self.forcing(), &self.conditions().pattern, self.time_s)
    }

    pub fn surface(&self) -> Surface {
        let sea = self.waves().surface(&self.conditions(), &self.channel(), self.time_s);
        Surface { disturbance: self.disturbance(self.time_s), ..sea }
    }

    /// The height of the full wave model at a point, and its zone; `None` on land.
    pub fn sample(&self, point: DVec2) -> Option<(f64, Zone)> {
        self.channel().holds(point).then(|| (self.surface().elevation_m(point), self.outlook().drawn_zones.at(point)))
    }

    /// The camera that draws: the outlook's, riding over any crest that would swamp it.
    pub fn camera(&self) -> Camera {
        self.camera_over(&self.surface())
    }

    /// The same, for one who has the surface already.
    pub fn camera_over(&self, surface: &Surface) -> Camera {
        let Outlook { camera, drawn_zones, .. } = *self.outlook();
        let height_m = |point| drawn_zones.height_share(point, surface) * surface.elevation_m(point);
        if camera.is_orthographic { camera } else { camera.clear_of(surface.bound_m(), height_m) }
    }

    pub fn detail(&self) -> Detail {
        Detail::new(self.settings.choice(Setting::Quality), self.auto_level)
    }

    /// The size to draw at: in proportion to [`Self::size`], and within the device's limit.
    pub fn canvas_size(&self) -> UVec2 {
        let fitting = f64::from(self.size_limit) / f64::from(self.size.max_element());
        (self.size.as_dvec2() * self.detail().resolution.min(fitting)).round().as_uvec2().max(UVec2::ONE)
    }

    fn change(&mut self, setting: Setting, edit: impl FnOnce(&mut Settings) -> bool) -> bool {
        let drift = self.drift();
        if !edit(&mut self.settings) {
            return false;
        }
        if setting == Setting::Time {
            self.time_s = self.settings.number(Setting::Time);
            self.basin.restart();
        }
        self.revision = Revision::next();
        if setting == Setting::Time || !self.is_running {
            self.restart();
        } else {
            self.waves.retune(&self.forcing(), self.time_s);
            self.drift_at_zero = drift.start(&self.forcing(), &self.conditions().pattern, self.time_s);
            self.plan_basin();
        }
        true
    }

    /// Makes the whole picture a function of the settings and the clock alone.
    fn restart(&mut self) {
        self.waves = WaveField::new(&self.forcing(), self.time_s);
        self.drift_at_zero = Drift::default();
        self.epoch = Revision::next();
        self.plan_basin();
    }

    fn move_clock(&mut self, by_s: f64) {
        self.waves.move_clock(&self.forcing(), self.time_s, self.time_s + by_s);
        self.time_s += by_s;
    }

    fn focus(&self) -> Focus {
        let Outlook { camera, zones, .. } = *self.outlook();
        let radius_m =
            if camera.is_orthographic { 0.5 * self.settings.number(Setting::Span) } else { zones.near_end_m };
        Focus { point: zones.centre, radius_m: radius_m.max(3.0 * self.conditions().pattern.main_wave.wavelength_m()) }
    }
}
