//! Which bursts belong together and who began them, though a chain may wait for a bubble to fill, and a dart for its fuse.

use bubble_rules::{Bubble, Cell, Event, Owner, Seat, Splash, WATER_STAYS, World};

#[derive(Clone, Copy, Debug)]
struct Link {
    splash: Splash,
    /// Whose bubble or dart led to this burst.
    first: Owner,
    /// The links of one chain have the same.
    chain: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Chains {
    /// In the order of their bursts. A chain is kept while it has water standing or a bubble lit.
    links: Vec<Link>,
    /// Bubbles that water reached while they filled, each with that water.
    lit: Vec<(Bubble, Splash)>,
    /// Bubbles whose fuse a dart has shortened, each with its thrower.
    darted: Vec<(Bubble, Seat)>,
    /// Where a fuse runs out in the next tick.
    due: Vec<Cell>,
    bursts: usize,
}

impl Chains {
    /// Takes in a step. Water is listed in the order of its bursts, so whatever set a bubble off comes before it.
    pub fn follow(&mut self, world: &World, events: &[Event]) {
        let gone_at = world.tick.saturating_add(WATER_STAYS);
        for &splash in world.water.iter().filter(|splash| splash.until == gone_at) {
            self.add(splash, world, events);
        }
        self.lit = noted(&self.lit, world, |bubble| world.water_on(bubble).copied());
        self.darted = noted(&self.darted, world, |bubble| {
            darter(events, bubble.cell()).filter(|_| bubble.bursts_at == Some(world.triggered_at()))
        });
        let due = world.bubbles.iter().filter(|it| it.bursts_at == Some(world.tick.saturating_add(1)));
        self.due = due.map(Bubble::cell).collect();

        let live = world.water.iter().chain(self.lit.iter().map(|(_, lighter)| lighter));
        let live: Vec<_> = live.filter_map(|&splash| Some(self.link_of(splash)?.chain)).collect();
        self.links.retain(|link| live.contains(&link.chain));
    }

    /// Who began the chain whose water stands in `cell`.
    pub fn first_at(&self, world: &World, cell: Cell) -> Option<Owner> {
        Some(self.link_of(*world.water.iter().find(|splash| splash.covers(cell))?)?.first)
    }

    /// The most bubbles of players in a chain that is still going, and that has one of the seat's.
    pub fn longest_with(&self, seat: Seat) -> usize {
        let length = |own: &Link| {
            self.links.iter().filter(|it| it.chain == own.chain && it.splash.owner.seat().is_some()).count()
        };
        self.links.iter().filter(|link| link.splash.owner == seat).map(length).max().unwrap_or(0)
    }

    fn link_of(&self, splash: Splash) -> Option<Link> {
        self.links.iter().find(|link| link.splash == splash).copied()
    }

    fn add(&mut self, splash: Splash, world: &World, events: &[Event]) {
        let has_burst = |bubble: &Bubble| {
            bubble.owner == splash.owner
                && bubble.claims(splash.cell)
                && world.bubbles.iter().all(|it| it.id != bubble.id)
        };
        let lighter = self.lit.iter().find(|(it, _)| has_burst(it)).and_then(|&(_, by)| self.link_of(by));
        let can_be_set_off = splash.owner.chains() && !self.due.contains(&splash.cell);
        let mut earlier = world.water.iter().filter(|it| can_be_set_off && it.sets_off(splash.cell));
        let cause = lighter.or_else(|| earlier.find_map(|&it| self.link_of(it)));
        let darted = self.darted.iter().find(|(it, _)| has_burst(it) && it.bursts_at == Some(world.tick));
        let thrower = darted.map(|&(_, seat)| seat).or(darter(events, splash.cell));
        let first = thrower.map(Owner::from).or(cause.map(|link| link.first)).unwrap_or(splash.owner);

        let together = self.links.iter().filter(|link| burst_together(link.splash, splash));
        let joined: Vec<_> = together.chain(&lighter).map(|link| link.chain).collect();
        self.bursts += 1;
        for link in self.links.iter_mut().filter(|link| joined.contains(&link.chain)) {
            link.chain = self.bursts;
        }
        self.links.push(Link { splash, first, chain: self.bursts });
    }
}

/// The bubbles of `world` that have a note: the one `known` of them, or else a `new` one.
fn noted<T: Copy>(
    known: &[(Bubble, T)],
    world: &World,
    new: impl Fn(&Bubble) -> Option<T>,
) -> Vec<(Bubble, T)> {
    let old = |bubble: &Bubble| known.iter().find(|(it, _)| it.id == bubble.id).map(|&(_, note)| note);
    world.bubbles.iter().filter_map(|bubble| Some((*bubble, old(bubble).or_else(|| new(bubble))?))).collect()
}

/// Whose dart has just hit the bubble in `cell`.
fn darter(events: &[Event], cell: Cell) -> Option<Seat> {
    events.iter().find_map(|event| match *event {
        Event::Darted { seat, cell: hit } if hit == cell => Some(seat),
        _ => None,
    })
}

/// Two bubbles of players, in one tick, and the water of either reaches the other.
fn burst_together(one: Splash, other: Splash) -> bool {
    one.until == other.until
        && one.owner.seat().and(other.owner.seat()).is_some()
        && (one.covers(other.cell) || other.covers(one.cell))
}
