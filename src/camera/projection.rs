//! How an eye maps the world onto the picture.

use glam::camera::rh::{proj::directx, view};
use glam::{DVec2, DVec3, Mat4, Vec2, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: DVec3,
    pub target: DVec3,
    pub is_orthographic: bool,
    /// The picture's left, right, bottom and top: as tangents, or in metres if orthographic.
    pub window: Vec4,
    /// The near and the far plane.
    pub depth_range_m: Vec2,
}

impl Camera {
    pub fn forward(&self) -> DVec3 {
        (self.target - self.eye).normalize_or(DVec3::X)
    }

    pub fn right(&self) -> DVec3 {
        self.axes()[0]
    }

    pub fn up(&self) -> DVec3 {
        self.axes()[1]
    }

    /// Right, up and forward. Looking straight down, east is to the right.
    fn axes(&self) -> [DVec3; 3] {
        let forward = self.forward();
        let right = forward.cross(DVec3::Z).normalize_or(DVec3::X);
        [right, right.cross(forward), forward]
    }

    pub fn clip_from_world(&self) -> Mat4 {
        let [left, right, bottom, top] = self.window.to_array();
        let [near, far] = self.depth_range_m.to_array();
        let clip_from_view = if self.is_orthographic {
            directx::orthographic(left, right, bottom, top, near, far)
        } else {
            directx::frustum(left * near, right * near, bottom * near, top * near, near, far)
        };
        let [_, up, forward] = self.axes();
        clip_from_view * view::look_to_mat4(self.eye.as_vec3(), forward.as_vec3(), up.as_vec3())
    }

    /// The camera that sees only the part of this picture from `low` to `high` (0 to 1, from the top left).
    pub fn cropped(&self, low: Vec2, high: Vec2) -> Self {
        let (low, high) = (self.window_point(low.as_dvec2()).as_vec2(), self.window_point(high.as_dvec2()).as_vec2());
        Self { window: Vec4::new(low.x, high.x, high.y, low.y), ..*self }
    }

    /// The same, raised just so far that a surface stays clear below it. The surface never passes `highest_m`.
    pub fn clear_of(&self, highest_m: f64, height_m: impl Fn(DVec2) -> f64) -> Self {
        let near_m = f64::from(self.depth_range_m.x);
        let mut rise = DVec3::ZERO;
        // The foot of the near plane is the first to be swamped.
        for across in [0.0, 0.5, 1.0] {
            let point = self.eye + near_m * self.ray(DVec2::new(across, 1.0)).1;
            let lowest_m = point.z.min(self.eye.z) - near_m;
            if lowest_m < highest_m {
                rise.z = rise.z.max(height_m(point.truncate()) - lowest_m);
            }
        }
        Self { eye: self.eye + rise, target: self.target + rise, ..*self }
    }

    /// The width of one pixel at a distance, in a picture of so many rows.
    pub fn pixel_size_m(&self, distance_m: f32, rows: u32) -> f32 {
        (self.window.w - self.window.z) / rows as f32 * if self.is_orthographic { 1.0 } else { distance_m }
    }

    /// Where a point falls in the picture (0 to 1, from the top left); `None` behind the eye.
    pub fn project(&self, point: DVec3) -> Option<DVec2> {
        let (offset, [across, up, forward]) = (point - self.eye, self.axes());
        let depth_m = if self.is_orthographic { 1.0 } else { offset.dot(forward) };
        let [left, right, bottom, top] = self.window.as_dvec4().to_array();
        let on_window = DVec2::new(offset.dot(across), offset.dot(up)) / depth_m;
        (depth_m > 1e-3).then(|| (on_window - DVec2::new(left, top)) / DVec2::new(right - left, bottom - top))
    }

    /// The origin and direction of the ray through a point of the picture. The direction advances
    /// one metre along the view for each unit.
    pub fn ray(&self, picture: DVec2) -> (DVec3, DVec3) {
        let (on_window, [right, up, forward]) = (self.window_point(picture), self.axes());
        let sideways = on_window.x * right + on_window.y * up;
        if self.is_orthographic { (self.eye + sideways, forward) } else { (self.eye, forward + sideways) }
    }

    /// Whether this is the `side` camera, whose picture is a cut through the water.
    pub fn is_cut(&self) -> bool {
        self.is_orthographic && self.forward().z == 0.0
    }

    /// The point of the still water that is seen at a point of the picture.
    pub fn point_on_water(&self, picture: DVec2) -> Option<DVec2> {
        let (origin, direction) = self.ray(picture);
        if self.is_cut() {
            return Some((origin + direction * self.eye.distance(self.target)).truncate());
        }
        (direction.z < 0.0).then(|| (origin - direction * origin.z / direction.z).truncate())
    }

    /// The camera under the water that sees what still water reflects. Its window stops at the
    /// horizon, and reaches past the picture on the other sides, where waves send rays.
    pub fn mirrored(&self) -> Self {
        let flip = DVec3::new(1.0, 1.0, -1.0);
        let mirrored = Self { eye: self.eye * flip, target: self.target * flip, ..*self };
        let half_width = 1.08 * self.window.y + 0.015;
        let half_height = 1.35 * self.window.w + 0.06;
        let bottom = (mirrored.tangent_at_elevation(0.0) - 0.01).clamp(-half_height, 0.5 * half_height);
        Self { window: Vec4::new(-half_width, half_width, bottom, half_height), ..mirrored }
    }

    /// How far up the window the direction straight ahead at this angle above the horizon falls.
    pub fn tangent_at_elevation(&self, elevation_rad: f64) -> f32 {
        let forward = self.forward();
        (elevation_rad - forward.z.atan2(forward.truncate().length())).clamp(-1.55, 1.55).tan() as f32
    }

    fn window_point(&self, picture: DVec2) -> DVec2 {
        let [left, right, bottom, top] = self.window.as_dvec4().to_array();
        DVec2::new(left, top) + picture * DVec2::new(right - left, bottom - top)
    }
}
