//! What has been put on the water. A thing that cannot be used is left out with a notice, and the rest stay.

mod shoal;
mod wall;

use crate::channel::Channel;
use crate::math::Rect;
use crate::settings::{Model, Notice, Problem, Setting, Settings, print_item};
use glam::DVec2;
pub use shoal::{Shoal, depths_m};
pub use wall::{Wall, nearest_on};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    pub centre: DVec2,
    pub radius_m: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dipper {
    pub place: DVec2,
    /// Its place in the list as given, from 0, which sets its lag.
    pub rank: usize,
}

/// A stone or a burst.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub place: DVec2,
    pub time_s: f64,
}

/// All that makes a basin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fittings {
    pub walls: Vec<Wall>,
    pub posts: Vec<Post>,
    pub shoals: Vec<Shoal>,
    pub dippers: Vec<Dipper>,
    pub bursts: Vec<Event>,
}

/// Where one of the fittings lies, and the notice that it gets if the basin cannot hold it.
pub struct Extent {
    pub bounds: Rect,
    pub if_outside: Notice,
}

#[derive(Default)]
pub struct Layout {
    pub fittings: Fittings,
    pub extents: Vec<Extent>,
    pub stones: Vec<Event>,
    pub boat_m_per_s: f64,
    pub notices: Vec<Notice>,
}

impl Layout {
    pub fn new(settings: &Settings, channel: &Channel) -> Self {
        use Setting::{BoatSpeed, Bursts, Dippers, Posts, Shoals, Stones, Walls};
        let mut layout = Self::default();
        if settings.choice::<Model>(Setting::Model) == Model::Paper {
            let lists = [Stones, Walls, Posts, Shoals, Dippers, Bursts];
            let given = lists.into_iter().filter(|list| !settings.items(*list).is_empty());
            let unused = given.chain((settings.number(BoatSpeed) > 0.0).then_some(BoatSpeed));
            layout.notices.extend(unused.map(|name| Notice::about_numbers(Problem::NotInPaper, Some(name), &[])));
            return layout;
        }
        layout.boat_m_per_s = settings.number(BoatSpeed);
        // Posts come before what may stand inside them.
        for setting in [Walls, Posts, Shoals, Dippers, Bursts, Stones] {
            for (index, item) in settings.items(setting).iter().enumerate() {
                let notice = |problem| Notice::about_item(problem, setting, index, &print_item(item));
                match layout.add(setting, index, item, channel) {
                    Ok(_) if setting == Stones => {}
                    Ok(bounds) => layout.extents.push(Extent { bounds, if_outside: notice(Problem::OutsideBasin) }),
                    Err(problem) => layout.notices.push(notice(problem)),
                }
            }
        }
        layout
    }

    pub fn has_basin(&self) -> bool {
        !self.extents.is_empty()
    }

    /// Returns bounds on the part of it that the basin should hold.
    fn add(&mut self, setting: Setting, rank: usize, item: &[f64], channel: &Channel) -> Result<Rect, Problem> {
        let Fittings { walls, posts, shoals, dippers, bursts } = &mut self.fittings;
        let place = DVec2::from_slice(item);
        let spot = Rect::around(place, place);
        match setting {
            Setting::Walls => {
                let wall = Wall::new([place, DVec2::from_slice(&item[2..])], channel)?;
                walls.push(wall);
                return Ok(Rect::around(wall.ends[0], wall.ends[1]));
            }
            Setting::Shoals => {
                let (shoal, wet) = Shoal::new(item[0], &item[1..], channel)?;
                shoals.push(shoal);
                return Ok(wet);
            }
            _ if !channel.holds(place) => return Err(Problem::OnLand),
            Setting::Posts => {
                posts.push(Post { centre: place, radius_m: item[2] });
                return Ok(spot.grown(item[2]));
            }
            _ if posts.iter().any(|post| post.centre.distance(place) < post.radius_m) => {
                return Err(Problem::InsidePost);
            }
            Setting::Dippers => dippers.push(Dipper { place, rank }),
            Setting::Bursts => bursts.push(Event { place, time_s: item[2] }),
            _ => self.stones.push(Event { place, time_s: item[2] }),
        }
        Ok(spot)
    }
}
