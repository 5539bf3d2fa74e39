//! Lists of things on the water: `;` parts the items, and `,` their numbers. A wrong item costs only itself.

use super::item_form::{Field, ItemForm};
use super::notice::{Notice, Problem};
use super::read;
use super::table::Setting;

fn read_item(form: &ItemForm, text: &str) -> Result<Vec<f64>, Problem> {
    let parts: Vec<&str> =
        if text.contains(',') { text.split(',').collect() } else { text.split_ascii_whitespace().collect() };
    let extra = parts.len().checked_sub(form.fields.len()).ok_or(Problem::ItemUnreadable)?;
    if extra % 2 == 1 || (extra > 0 && form.more_corners == 0) {
        return Err(Problem::ItemUnreadable);
    }
    if extra > 2 * form.more_corners {
        return Err(Problem::TooManyCorners);
    }
    let number = |(index, part): (usize, &&str)| {
        let Field { unit, range, .. } = form.field(index);
        read::number(part, *unit, *range).map_err(|_| Problem::ItemUnreadable)
    };
    parts.iter().enumerate().map(number).collect()
}

/// The items that can be read, and a notice for each fault, which counts items from 1.
pub fn read(setting: Setting, form: &ItemForm, typed: &str) -> (Vec<Vec<f64>>, Vec<Notice>) {
    /// Half a list that was pasted wrongly has one fault many times over.
    const MOST_NOTICES: usize = 4;
    // People also write each item in brackets, or on a line of its own.
    let text = read::tidy(&typed.replace([']', ')', '\n', '|'], ";"));
    let texts = text.split(';').map(|item| read::unquoted(item).trim_matches(['[', '(', ',', ' ']));
    let (mut items, mut notices) = (Vec::new(), Vec::new());
    for (index, text) in texts.filter(|text| !text.is_empty() && *text != "none").enumerate() {
        let notice = |problem| Notice::about_item(problem, setting, index, text);
        if items.len() == form.most {
            notices.push(notice(Problem::TooManyItems));
            break;
        }
        let problem = read_item(form, text).map_or_else(Some, |item| {
            items.push(form.clamped(&item));
            (items.last() != Some(&item)).then_some(Problem::ItemOutOfRange)
        });
        notices.extend(problem.filter(|_| notices.len() < MOST_NOTICES).map(notice));
    }
    (items, notices)
}

pub fn print(item: &[f64]) -> String {
    Vec::from_iter(item.iter().map(f64::to_string)).join(",")
}
