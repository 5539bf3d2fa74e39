//! What the items of a list are made of.

use super::units::Unit;

/// One of an item's numbers.
pub struct Field {
    pub name: &'static str,
    pub unit: Unit,
    pub range: [f64; 2],
}

pub struct ItemForm {
    pub most: usize,
    pub fields: &'static [Field],
    /// How many times the last two fields may come again, as the corners of a polygon do.
    pub more_corners: usize,
}

impl ItemForm {
    pub fn field(&self, index: usize) -> &Field {
        let count = self.fields.len();
        &self.fields[if index < count { index } else { count - 2 + (index - count) % 2 }]
    }

    pub fn clamped(&self, item: &[f64]) -> Vec<f64> {
        let ranges = (0..).map(|index| self.field(index).range);
        // Adding zero turns −0 into 0.
        item.iter().zip(ranges).map(|(number, [min, max])| number.clamp(min, max) + 0.0).collect()
    }
}
