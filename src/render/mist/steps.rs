//! The mist's passes each read some whole textures and write others.

use crate::render::pass::{Recorder, Setup};
use crate::render::recipe::{Output, Program, Recipe};
use crate::render::target::Target;
use crate::render::variant::Variant;
use crate::uniforms::Binding;

pub const fn step(
    program: &'static Program,
    fragment: &'static str,
    formats: &'static [wgpu::TextureFormat],
) -> Recipe {
    Recipe { fragment: Some(fragment), ..Recipe::new(program, Output::Textures(formats), Variant::has_mist) }
}

pub struct Steps<'a, 'b> {
    pub recorder: &'a mut Recorder<'b>,
    pub label: &'static str,
}

impl Steps<'_, '_> {
    pub fn run(&mut self, recipe: &'static Recipe, from: &[(Binding, &Target)], to: &[&Target]) {
        from.iter().for_each(|(binding, target)| self.recorder.bindings.bind(*binding, &target.view));
        let setup = Setup { second: to.get(1).map(|target| &*target.view), ..Setup::new(self.label, &to[0].view) };
        self.recorder.begin(setup).with(recipe).draw(0..3, 0..1);
    }
}
