//! Settings: what was given by name, over a preset, over the defaults.

mod choices;
mod item_form;
mod items;
mod notation;
mod notice;
pub mod presets;
mod read;
mod spelling;
mod table;
mod units;

pub use choices::{Choice, Lod, MistTechnique, Model, PaperPart, Quality, Station, View};
use glam::DVec3;
pub use item_form::{Field, ItemForm};
pub use items::print as print_item;
pub use notice::{Notice, Problem};
pub use read::setting_named;
pub use spelling::setting_meant;
pub use table::{Kind, PRESENTATION, Setting, Spec, TABLE};
pub use units::Unit;

/// The longest query or single value that is read.
pub const TEXT_LIMIT_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    None,
    Number(f64),
    Flag(bool),
    /// An index into the setting's words.
    Choice(usize),
    List(Vec<usize>),
    Point(Vec<f64>),
    Items(Vec<Vec<f64>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    explicit: Vec<Option<Value>>,
    /// The preset's values over the defaults, and what each notation reads as.
    implied: Vec<Value>,
    notices: Vec<Notice>,
}

impl Default for Settings {
    fn default() -> Self {
        let mut settings =
            Self { explicit: vec![None; TABLE.len()], implied: implied_by(&Value::None), notices: Vec::new() };
        settings.update_notations();
        settings
    }
}

impl Settings {
    /// Reads `typed`. A value out of range is clamped, and one that cannot be read changes nothing;
    /// both leave a notice, as do the words that a list leaves out. Returns whether the setting took a value.
    pub fn set(&mut self, setting: Setting, typed: &str) -> bool {
        if typed.len() > TEXT_LIMIT_BYTES {
            let lengths = [typed.len() as f64, TEXT_LIMIT_BYTES as f64];
            self.report(Notice::about_numbers(Problem::TooLong, Some(setting), &lengths));
            return false;
        }
        if let Kind::Items(form) = &setting.spec().kind {
            return self.set_items(setting, form, typed);
        }
        match read::value(setting, typed) {
            Ok(value) => {
                let allowed = clamped(setting, &value);
                let is_bearing = matches!(setting.spec().kind, Kind::Number { unit: Unit::Bearing, .. });
                let was_clamped = allowed != value && !is_bearing;
                self.store(setting, Some(allowed).filter(|value| *value != Value::None));
                if was_clamped {
                    self.report(Notice::about_text(Problem::OutOfRange, setting, typed));
                }
                true
            }
            Err(read::Unreadable::Words { wrong, known }) => {
                let takes_value = !known.is_empty();
                if takes_value {
                    self.store(setting, Some(Value::List(known)));
                }
                self.report(Notice::about_text(Problem::Unreadable, setting, &wrong.join(", ")));
                takes_value
            }
            Err(cause) => {
                let ambiguous = cause == read::Unreadable::Ambiguous;
                let problem = if ambiguous { Problem::Ambiguous } else { Problem::Unreadable };
                self.report(Notice::about_text(problem, setting, typed));
                false
            }
        }
    }

    /// Stores a value that the program worked out, clamped in silence.
    pub fn put(&mut self, setting: Setting, value: &Value) {
        self.store(setting, Some(clamped(setting, value)));
    }

    pub fn unset(&mut self, setting: Setting) {
        self.store(setting, None);
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn is_explicit(&self, setting: Setting) -> bool {
        self.explicit[setting as usize].is_some()
    }

    pub fn value(&self, setting: Setting) -> &Value {
        self.explicit[setting as usize].as_ref().unwrap_or(&self.implied[setting as usize])
    }

    pub fn number(&self, setting: Setting) -> f64 {
        let Value::Number(number) = self.value(setting) else { unreachable!() };
        *number
    }

    pub fn flag(&self, setting: Setting) -> bool {
        *self.value(setting) == Value::Flag(true)
    }

    pub fn choice<C: Choice>(&self, setting: Setting) -> C {
        let Value::Choice(index) = self.value(setting) else { unreachable!() };
        C::ALL[*index]
    }

    pub fn lists(&self, setting: Setting, word_index: usize) -> bool {
        matches!(self.value(setting), Value::List(chosen) if chosen.contains(&word_index))
    }

    pub fn point(&self, setting: Setting) -> Option<DVec3> {
        match self.value(setting) {
            Value::Point(axes) => Some(DVec3::new(axes[0], axes[1], axes.get(2).copied().unwrap_or(0.0))),
            _ => None,
        }
    }

    pub fn items(&self, setting: Setting) -> &[Vec<f64>] {
        if let Value::Items(items) = self.value(setting) { items } else { &[] }
    }

    /// The value as text that reads back to exactly the same value.
    pub fn print(&self, setting: Setting) -> String {
        let parts: Vec<String> = match (self.value(setting), &setting.spec().kind) {
            (Value::Number(number), _) => vec![number.to_string()],
            (Value::Flag(on), _) => vec![if *on { "on" } else { "off" }.into()],
            (Value::Choice(index), Kind::Choice(words)) => vec![words[*index].into()],
            (Value::List(chosen), Kind::List(words)) => chosen.iter().map(|index| words[*index].into()).collect(),
            (Value::Point(axes), _) => axes.iter().map(f64::to_string).collect(),
            (Value::Items(items), _) => return Vec::from_iter(items.iter().map(|item| print_item(item))).join(";"),
            _ => Vec::new(),
        };
        parts.join(",")
    }

    fn set_items(&mut self, setting: Setting, form: &ItemForm, typed: &str) -> bool {
        let (items, notices) = items::read(setting, form, typed);
        let takes_value = !items.is_empty() || notices.is_empty();
        if takes_value {
            self.store(setting, (!items.is_empty()).then_some(Value::Items(items)));
        }
        self.drop_notice(Some(setting));
        self.notices.extend(notices);
        takes_value
    }

    fn store(&mut self, setting: Setting, mut value: Option<Value>) {
        self.drop_notice(Some(setting));
        if let (Some(notation), Some(Value::Number(number))) = (setting.notation(), &mut value) {
            *number = notation.to_written(*number);
        }
        self.explicit[setting.keeper() as usize] = value;
        if setting == Setting::Preset {
            self.implied = implied_by(self.value(Setting::Preset));
        }
        self.update_notations();
    }

    fn update_notations(&mut self) {
        for notation in notation::NOTATIONS {
            self.implied[notation.id as usize] = Value::Number(notation.read_from(self.number(notation.writes)));
        }
    }

    /// Keeps the latest notice about each setting.
    fn report(&mut self, notice: Notice) {
        self.drop_notice(notice.setting);
        self.notices.push(notice);
    }

    fn drop_notice(&mut self, about: Option<Setting>) {
        self.notices.retain(|notice| notice.setting.map(Setting::keeper) != about.map(Setting::keeper));
    }
}

fn implied_by(preset: &Value) -> Vec<Value> {
    let overrides = if let Value::Choice(index) = preset { presets::VALUES[*index] } else { &[] };
    let value = |spec: &table::Spec| {
        let text = overrides.iter().find(|(id, _)| *id == spec.id).map_or(spec.default, |(_, text)| text);
        read::value(spec.id, text).unwrap_or(Value::None)
    };
    TABLE.iter().map(value).collect()
}

fn clamped(setting: Setting, value: &Value) -> Value {
    // Adding zero turns −0 into 0.
    let limit = |number: f64, min: f64, max: f64| number.clamp(min, max) + 0.0;
    match (value, &setting.spec().kind) {
        // 360 is kept, so that a slider dragged to its end stays there.
        (Value::Number(degrees), Kind::Number { unit: Unit::Bearing, min, max })
            if !(*min..=*max).contains(degrees) =>
        {
            Value::Number(limit(degrees - max * (degrees / max).floor(), *min, *max))
        }
        (Value::Number(number), Kind::Number { min, max, .. }) => Value::Number(limit(*number, *min, *max)),
        (Value::Point(axes), Kind::Point(ranges)) => {
            Value::Point(axes.iter().zip(*ranges).map(|(axis, [min, max])| limit(*axis, *min, *max)).collect())
        }
        _ => value.clone(),
    }
}
