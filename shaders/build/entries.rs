//! What each entry point of a program uses: its bindings, and its `override` constants.

use naga::valid::ModuleInfo;
use naga::{Block, Expression, Function, Module, Statement};
use std::collections::BTreeSet;

pub struct Entry {
    pub name: String,
    pub bindings: Vec<String>,
    /// Safari refuses a stage that is given any other.
    pub overrides: BTreeSet<String>,
}

pub fn entries_of(module: &Module, info: &ModuleInfo) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, entry) in module.entry_points.iter().enumerate() {
        let used =
            module.global_variables.iter().filter(|(handle, _)| !info.get_entry_point(index)[*handle].is_empty());
        let bindings = used.filter_map(|(_, variable)| variable.name.clone()).collect();
        entries.push(Entry { name: entry.name.clone(), bindings, overrides: overrides_of(module, &entry.function) });
    }
    entries
}

fn overrides_of(module: &Module, entry: &Function) -> BTreeSet<String> {
    let (mut names, mut reached) = (BTreeSet::new(), vec![entry]);
    while let Some(function) = reached.pop() {
        for (_, expression) in function.expressions.iter() {
            if let Expression::Override(handle) = expression {
                names.extend(module.overrides[*handle].name.clone());
            }
        }
        add_callees(module, &function.body, &mut reached);
    }
    names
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
