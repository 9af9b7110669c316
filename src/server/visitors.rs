//! What each address has open and has tried, so that no one of them can take the whole server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::limits::{ARRIVALS, CONNECTIONS_OF_AN_ADDRESS, GUESSES, ROOMS_OF_AN_ADDRESS};
use super::rate::Allowance;
use crate::room::protocol::Refusal;

/// An address. Whoever has one of IPv6 has all that share its first half, so those count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Visitor(IpAddr);

impl From<IpAddr> for Visitor {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => {
                Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
            }
            address => address,
        })
    }
}

impl Visitor {
    /// The server's own machine is held only to the totals, and to the limit on wrong codes.
    pub(super) fn is_trusted(self) -> bool {
        self.0.is_loopback()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Holding {
    Connection,
    Room,
}

#[derive(Default)]
struct Account {
    connections: usize,
    rooms: usize,
    arrivals: Allowance,
    guesses: Allowance,
}

impl Account {
    fn count_of(&mut self, holding: Holding) -> &mut usize {
        match holding {
            Holding::Connection => &mut self.connections,
            Holding::Room => &mut self.rooms,
        }
    }

    fn is_blank(&self, now: Instant) -> bool {
        self.connections + self.rooms == 0
            && self.arrivals.is_untouched(now)
            && self.guesses.is_untouched(now)
    }
}

#[derive(Clone, Default)]
pub(super) struct Visitors(Arc<Mutex<HashMap<Visitor, Account>>>);

/// One connection or room that counts against a visitor, until this is dropped.
pub(super) struct Held {
    visitors: Visitors,
    visitor: Visitor,
    holding: Holding,
}

impl Drop for Held {
    fn drop(&mut self) {
        *self.visitors.accounts().entry(self.visitor).or_default().count_of(self.holding) -= 1;
    }
}

impl Visitors {
    fn accounts(&self) -> MutexGuard<'_, HashMap<Visitor, Account>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn hold(&self, visitor: Visitor, holding: Holding) -> Result<Held, Refusal> {
        let most = match holding {
            Holding::Connection => CONNECTIONS_OF_AN_ADDRESS,
            Holding::Room => ROOMS_OF_AN_ADDRESS,
        };
        let mut accounts = self.accounts();
        let count = accounts.entry(visitor).or_default().count_of(holding);
        if *count >= most && !visitor.is_trusted() {
            return Err(Refusal::ServerFull);
        }
        *count += 1;
        Ok(Held { visitors: self.clone(), visitor, holding })
    }

    /// Counts a request for a seat.
    pub(super) fn arrive(&self, visitor: Visitor) -> Result<(), Refusal> {
        let mut accounts = self.accounts();
        let arrivals = &mut accounts.entry(visitor).or_default().arrivals;
        let may_arrive = visitor.is_trusted() || arrivals.take(&ARRIVALS, Instant::now());
        may_arrive.then_some(()).ok_or(Refusal::TooFast)
    }

    /// A visitor who has guessed too often is refused even the right code, or the refusal of a
    /// wrong one would tell them as much as before.
    pub(super) fn may_guess(&self, visitor: Visitor) -> Result<(), Refusal> {
        let is_spent = |account: &Account| account.guesses.is_spent(&GUESSES, Instant::now());
        let has_guessed_enough = self.accounts().get(&visitor).is_some_and(is_spent);
        if has_guessed_enough { Err(Refusal::TooManyGuesses) } else { Ok(()) }
    }

    pub(super) fn count_guess(&self, visitor: Visitor) {
        self.accounts().entry(visitor).or_default().guesses.take(&GUESSES, Instant::now());
    }

    /// Forgets the addresses of which there is nothing left to know.
    pub(super) fn tidy(&self) {
        let now = Instant::now();
        self.accounts().retain(|_, account| !account.is_blank(now));
    }
}
