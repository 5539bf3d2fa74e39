//! The table of settings as JSON, for the build to generate types, sliders and docs from.

use crate::settings::{Field, Kind, PRESENTATION, TABLE, TEXT_LIMIT_BYTES, Unit, presets};
use serde_json::{Value, json};

fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| text + &word[..1].to_uppercase() + &word[1..])
}

pub fn as_json() -> Value {
    let rows = TABLE.iter().zip(PRESENTATION).map(|(spec, shown)| {
        let mut row = match spec.kind {
            Kind::Number { unit, min, max } => json!({
                "kind": "number", "min": min, "max": max, "unit": unit.symbol(), "wraps": unit == Unit::Bearing,
                "track": shown.track.map(|[min, max, step]| json!({ "min": min, "max": max, "step": step })),
            }),
            Kind::Flag => json!({ "kind": "flag" }),
            Kind::Choice(words) => json!({ "kind": "choice", "words": words }),
            Kind::List(words) => json!({ "kind": "list", "words": words }),
            Kind::Point(ranges) => {
                let (low, high): (Vec<f64>, Vec<f64>) = ranges.iter().map(|[low, high]| (*low, *high)).unzip();
                json!({ "kind": "point", "axes": ranges.len(), "low": low, "high": high })
            }
            Kind::Items(ref form) => {
                let fields = form.fields.iter().map(|Field { name, unit, range: [min, max] }| {
                    json!({ "name": name, "min": min, "max": max, "unit": unit.symbol() })
                });
                let corners = (form.more_corners > 0).then_some(3 + form.more_corners);
                json!({ "kind": "items", "most": form.most, "fields": fields.collect::<Value>(), "corners": corners })
            }
        };
        if let Some(notation) = spec.id.notation() {
            row["writes"] = notation.writes.spec().name.into();
            row["factor"] = notation.factor.into();
            row["inverts"] = notation.inverts.into();
        }
        row["name"] = spec.name.into();
        row["property"] = camel_case(spec.name).into();
        row["default"] = spec.default.into();
        row["group"] = shown.group.into();
        row["meaning"] = shown.meaning.into();
        row
    });
    let presets = presets::NAMES.iter().zip(presets::VALUES).map(|(name, values)| {
        (*name, values.iter().map(|(setting, text)| (setting.spec().name, *text)).collect::<Value>())
    });
    json!({ "textLimitBytes": TEXT_LIMIT_BYTES, "presets": presets.collect::<Value>(), "settings": rows.collect::<Value>() })
}
