//! A kit of any problem, so that one list can hold them all.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::{App, Exit, bench, export, generate, judge, list, shrink, solve, stress, validate};
use crate::harness::Kit;
use crate::harness::bench::Request;
use crate::problems::{Facts, Problem};
use crate::text::unknown_name;

pub(super) trait AnyKit: Send + Sync {
    fn facts(&self) -> Facts;
    fn listing(&self) -> list::Listing;
    fn generate(&self, arguments: &generate::Arguments) -> Result<Exit>;
    fn solve(&self, arguments: &solve::Arguments) -> Result<Exit>;
    fn validate(&self, arguments: &validate::Arguments) -> Result<Exit>;
    fn stress<'a>(&'a self, arguments: &'a stress::Arguments) -> Result<stress::Job<'a>>;
    fn shrink(&self, arguments: &shrink::Arguments, app: &App) -> Result<Exit>;
    fn judge(&self, arguments: &judge::Arguments) -> Result<Exit>;
    fn export(&self, arguments: &export::Arguments, app: &App) -> Result<Exit>;
    fn bench<'a>(&'a self, request: &'a Request) -> Result<Option<bench::Job<'a>>>;
}

impl<P: Problem> AnyKit for Kit<P> {
    fn facts(&self) -> Facts {
        P::FACTS
    }

    fn listing(&self) -> list::Listing {
        list::Listing::of(self)
    }

    fn generate(&self, arguments: &generate::Arguments) -> Result<Exit> {
        generate::run(self, arguments)
    }

    fn solve(&self, arguments: &solve::Arguments) -> Result<Exit> {
        solve::run(self, arguments)
    }

    fn validate(&self, arguments: &validate::Arguments) -> Result<Exit> {
        validate::run::<P>(arguments)
    }

    fn stress<'a>(&'a self, arguments: &'a stress::Arguments) -> Result<stress::Job<'a>> {
        stress::prepare(self, arguments)
    }

    fn shrink(&self, arguments: &shrink::Arguments, app: &App) -> Result<Exit> {
        shrink::run(self, arguments, app)
    }

    fn judge(&self, arguments: &judge::Arguments) -> Result<Exit> {
        judge::run(self, arguments)
    }

    fn export(&self, arguments: &export::Arguments, app: &App) -> Result<Exit> {
        export::run(self, arguments, app)
    }

    fn bench<'a>(&'a self, request: &'a Request) -> Result<Option<bench::Job<'a>>> {
        bench::prepare(self, request)
    }
}

/// The kits that have one of `names`, each of which some kit must have. No names keep them all.
pub(super) fn having<'a>(
    mut kits: Vec<&'a dyn AnyKit>,
    kind: &str,
    names: &[String],
    pick: fn(list::Listing) -> Vec<list::Named>,
) -> Result<Vec<&'a dyn AnyKit>> {
    let own = |kit: &&dyn AnyKit| pick(kit.listing()).into_iter().map(|named| named.name);
    let known: BTreeSet<&str> = kits.iter().flat_map(own).collect();
    for name in names {
        ensure!(known.contains(name.as_str()), unknown_name(kind, name, &Vec::from_iter(known)));
    }
    kits.retain(|kit| names.is_empty() || own(kit).any(|own| names.iter().any(|name| name == own)));
    Ok(kits)
}
