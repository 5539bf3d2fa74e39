//! The one scheme for what must be worked out again. Each result has a revision, and a [`Stage`] keeps
//! its result for as long as its inputs are equal. A result that is an input counts by its revision alone.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// No two are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A result that never changes, and is cheap to copy and to compare.
pub struct Revised<T>(Rc<(Revision, T)>);

impl<T> Revised<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new((Revision::next(), value)))
    }

    pub fn revision(&self) -> Revision {
        self.0.0
    }

    /// Whether anyone else still holds it.
    pub fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }
}

impl<T> Clone for Revised<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Revised<T> {
    fn eq(&self, other: &Self) -> bool {
        self.revision() == other.revision()
    }
}

impl<T> Deref for Revised<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.1
    }
}

/// A step of the way from settings to picture, with its latest result.
pub struct Stage<Inputs, Output>(RefCell<Option<(Inputs, Revised<Output>)>>);

impl<Inputs, Output> Default for Stage<Inputs, Output> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Inputs: PartialEq, Output> Stage<Inputs, Output> {
    /// `inputs` must hold, or stand for, all that `work` reads.
    pub fn get(&self, inputs: Inputs, work: impl FnOnce(&Inputs) -> Output) -> Revised<Output> {
        let mut latest = self.0.borrow_mut();
        latest.take_if(|(earlier, _)| *earlier != inputs);
        let (_, result) = latest.get_or_insert_with(|| {
            let result = Revised::new(work(&inputs));
            (inputs, result)
        });
        result.clone()
    }
}
