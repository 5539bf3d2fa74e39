//! Which `override` constants each entry point uses. Safari refuses a stage that is given any other.

use naga::{Block, Expression, Function, Module, Statement};
use std::collections::BTreeSet;

/// Pairs of an entry point and a constant that it uses.
pub fn overrides_used(module: &Module) -> BTreeSet<(String, String)> {
    let mut pairs = BTreeSet::new();
    for entry in &module.entry_points {
        let mut reached = vec![&entry.function];
        while let Some(function) = reached.pop() {
            for (_, expression) in function.expressions.iter() {
                if let Expression::Override(handle) = expression {
                    pairs.insert((entry.name.clone(), module.overrides[*handle].name.clone().unwrap_or_default()));
                }
            }
            add_callees(module, &function.body, &mut reached);
        }
    }
    pairs
}

fn add_callees<'a>(module: &'a Module, block: &Block, callees: &mut Vec<&'a Function>) {
    for statement in block {
        let inner = match statement {
            Statement::Call { function, .. } => {
                callees.push(&module.functions[*function]);
                continue;
            }
            Statement::Block(block) => vec![block],
            Statement::If { accept, reject, .. } => vec![accept, reject],
            Statement::Loop { body, continuing, .. } => vec![body, continuing],
            Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
            _ => continue,
        };
        inner.into_iter().for_each(|block| add_callees(module, block, callees));
    }
}
