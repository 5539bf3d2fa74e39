//! The one place where the `model` setting picks a theory.

use super::paper::Paper;
use super::sea::Sea;
use super::theory::Theory;
use crate::settings::Model;

pub fn theory_of(model: Model) -> &'static dyn Theory {
    match model {
        Model::Physical => &Sea,
        Model::Paper => &Paper,
    }
}
