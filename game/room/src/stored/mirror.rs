//! Declaring a stored type, and its conversions to and from the domain's.

use crate::LobbyId;
use bubble_career::Recording;
use bubble_protocol::{Award, ClubCode, ClubRole, CupCode, Fingerprint, Outfit, RoomCode};
use bubble_rules::{
    Abilities, Act, Cell, Character, Direction, Effects, GoalKind, Grid, Item, KeyRuns, Level, Mode, Mount,
    Point, Reason, Rules, Seat, Shares, Species, StarKind, Theme, Tool, Twist,
};

/// A stored type that stands for `Domain`.
pub trait Mirror<Domain> {
    fn of(domain: &Domain) -> Self;
    fn into_domain(self) -> Domain;
}

/// Declares stored structs and enums, each `for` the domain's type that it mirrors.
///
/// A field is `name: Type`, or `name = other: Type` where the domain has another name for it. The domain's fields
/// that are not stored are listed after a `;`, and are read as their defaults. So a field that is added to the domain,
/// or renamed there, does not compile until it is accounted for here.
macro_rules! mirror {
    () => {};
    ($(#[$meta:meta])* struct $name:ident for $domain:path {
        $($(#[$field_meta:meta])* $field:ident $(= $other:ident)?: $type:ty),* $(; $($unstored:ident),*)?
    } $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* $field: $type),* }
        mirror!(@struct $name $domain { $($field [$($other)? $field])* } [$($($unstored)*)?]);
        mirror!($($rest)*);
    };
    (@struct $name:ident $domain:path { $($field:ident [$other:ident $($_same:ident)?])* } [$($unstored:ident)*]) => {
        impl Mirror<$domain> for $name {
            fn of(domain: &$domain) -> Self {
                Self { $($field: Mirror::of(&domain.$other)),* }
            }

            fn into_domain(self) -> $domain {
                $domain { $($other: self.$field.into_domain(),)* $($unstored: Default::default(),)* }
            }
        }
    };
    ($(#[$meta:meta])* enum $name:ident for $domain:path {
        $($(#[$variant_meta:meta])* $variant:ident $(($value:ident: $value_type:ty))? $({ $($field:ident: $type:ty),* })?),*
    } $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
        $(#[$meta])*
        pub enum $name { $($(#[$variant_meta])* $variant $(($value_type))? $({ $($field: $type),* })?),* }

        impl Mirror<$domain> for $name {
            fn of(domain: &$domain) -> Self {
                use $domain as Domain;
                match domain {
                    $(Domain::$variant $(($value))? $({ $($field),* })? =>
                        Self::$variant $((Mirror::of($value)))? $({ $($field: Mirror::of($field)),* })?),*
                }
            }

            fn into_domain(self) -> $domain {
                use $domain as Domain;
                match self {
                    $(Self::$variant $(($value))? $({ $($field),* })? =>
                        Domain::$variant $(($value.into_domain()))? $({ $($field: $field.into_domain()),* })?),*
                }
            }
        }
        mirror!($($rest)*);
    };
}
pub(super) use mirror;

macro_rules! stored_as_they_are {
    ($($type:ty),*) => {$(
        impl Mirror<Self> for $type {
            fn of(domain: &Self) -> Self {
                domain.to_owned()
            }

            fn into_domain(self) -> Self {
                self
            }
        }
    )*};
}

stored_as_they_are!(bool, u8, u16, u32, u64, usize, i32, i64, f64, String);
// These have no fields to rename: they are numbers, texts and the ids of content, whose spelling the wire fixes.
stored_as_they_are!(
    Seat,
    Cell,
    Point,
    Grid,
    KeyRuns,
    RoomCode,
    ClubCode,
    CupCode,
    Fingerprint,
    LobbyId,
    Outfit,
    Abilities,
    Effects,
    Shares
);
stored_as_they_are!(
    Act, Award, Character, ClubRole, Direction, GoalKind, Item, Level, Mode, Mount, Reason, Rules, Species,
    StarKind, Theme, Tool, Twist
);
// It lasts for one match, and a field that it no longer has costs that match's row no more than a medal.
stored_as_they_are!(Recording);

impl<D, S: Mirror<D>> Mirror<Option<D>> for Option<S> {
    fn of(domain: &Option<D>) -> Self {
        domain.as_ref().map(S::of)
    }

    fn into_domain(self) -> Option<D> {
        self.map(S::into_domain)
    }
}

impl<D, S: Mirror<D>> Mirror<Vec<D>> for Vec<S> {
    fn of(domain: &Vec<D>) -> Self {
        domain.iter().map(S::of).collect()
    }

    fn into_domain(self) -> Vec<D> {
        self.into_iter().map(S::into_domain).collect()
    }
}

impl<D, S: Mirror<D>, const N: usize> Mirror<[D; N]> for [S; N] {
    fn of(domain: &[D; N]) -> Self {
        domain.each_ref().map(S::of)
    }

    fn into_domain(self) -> [D; N] {
        self.map(S::into_domain)
    }
}

impl<D, E, S: Mirror<D>, T: Mirror<E>> Mirror<(D, E)> for (S, T) {
    fn of((first, second): &(D, E)) -> Self {
        (S::of(first), T::of(second))
    }

    fn into_domain(self) -> (D, E) {
        (self.0.into_domain(), self.1.into_domain())
    }
}
