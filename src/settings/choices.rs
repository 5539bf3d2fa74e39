//! The words that a setting can take, each list as an enum.

/// An enum whose variants stand in the order of a setting's words.
pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const WORDS: &'static [&'static str];
}

macro_rules! choices {
    ($($name:ident { $($variant:ident = $word:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];
        }
    )+};
}

choices! {
    Model { Physical = "physical", Paper = "paper" }
    Station {
        Bank = "bank", Bridge = "bridge", Low = "low", Aerial = "aerial",
        Top = "top", Side = "side", Tour = "tour"
    }
    View {
        Natural = "natural", Zones = "zones", Wireframe = "wireframe", HiddenLine = "hidden-line",
        Shaded = "shaded", Normals = "normals", Elevation = "elevation", Bump = "bump",
        Amplitude = "amplitude", Lamp = "lamp"
    }
    Lod { Auto = "auto", Near = "near", Middle = "middle", Far = "far" }
    Quality { Auto = "auto", Low = "low", High = "high" }
    MistTechnique {
        Jitter = "jitter", Taa = "taa", Shadow = "shadow", SoftShadow = "soft-shadow",
        Scattering = "scattering", Cubic = "cubic", Reprojection = "reprojection", Clamp = "clamp"
    }
    PaperPart {
        Stokes = "stokes", Motion = "motion", Height = "height", VirtualWave = "virtual-wave",
        Wind = "wind", Noise = "noise", Blend = "blend"
    }
}

impl View {
    /// Whether the view shows the triangles themselves.
    pub fn shows_mesh(self) -> bool {
        matches!(self, Self::Wireframe | Self::HiddenLine | Self::Shaded | Self::Normals)
    }
}
