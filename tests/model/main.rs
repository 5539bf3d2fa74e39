//! The model's tests. They share one binary, which links once.

mod basin;
mod drawing;
mod fades;
mod imports;
mod instruments;
mod layouts;
mod meshes;
mod notation;
mod paper;
mod properties;
mod reading;
mod rings;
mod sea;
mod sites;
mod support;
mod tables;
mod wake;
