//! The panel that says whether the level can be won, and how the bots fare on it.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::document::LevelDocument;
use super::tuning;
use crate::game::input::Shortcut;
use crate::game::theme::binding::{fills, rises, says, shown_if, tinted};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::level::{Excerpt, Problem};
use crate::rating::{Aim, Field, Limit, Rating, parts_of};
use crate::rules::Speed;
use crate::{LevelError, Player, Tally, Verdict};

/// Bars in the chart of wins against the limit.
const BARS: u32 = 30;

pub(super) fn fill(panel: &mut ChildSpawnerCommands) {
    let when = |is_level| {
        let is_shown = move |document: &LevelDocument| document.level.is_ok() == is_level;
        (growing(column(6.0)), shown_if(is_shown))
    };
    panel.spawn(when(false)).with_children(|page| scrolling(page, percent(100), 8.0, faults));
    panel.spawn(when(true)).with_children(|page| {
        scrolling(page, percent(100), 8.0, |report| {
            outcome(report);
            limits(report);
        });
        tuning::fill(page);
    });
}

fn faults(report: &mut ChildSpawnerCommands) {
    let errors = |it: &LevelDocument| it.level.as_ref().err().map(errors).unwrap_or_default();
    report.spawn(LABEL.coloured(palette::BAD).text(say!("not-a-level-yet")));
    report.spawn(fix_button(|document| document.broken.is_none()));
    report.spawn((SMALL.bundle(), says(errors), WRAPPED));
}

/// It is shown while the reader has a fix for errors that are shown `beside` it.
pub(super) fn fix_button(beside: fn(&LevelDocument) -> bool) -> impl Bundle {
    let apply = |world: &mut World| world.resource_mut::<LevelDocument>().apply_fix();
    (
        main_button(say!("apply-fix"), Shortcut::Key('X'), apply),
        shown_if(move |document: &LevelDocument| beside(document) && document.fixed().is_some()),
    )
}

/// Whether it can be won, what `check` finds, and how each bot fares.
fn outcome(report: &mut ChildSpawnerCommands) {
    report.spawn((
        LABEL.bundle(),
        says(|analysis: &Analysis| verdict(analysis).0),
        tinted(|analysis: &Analysis| verdict(analysis).1),
    ));
    report.spawn((
        SMALL.coloured(palette::GOLD).bundle(),
        says(|analysis: &Analysis| {
            problems(analysis.findings.iter().map(|finding| &finding.problem), |_| None)
        }),
        shown_if(|analysis: &Analysis| !analysis.findings.is_empty()),
        WRAPPED,
    ));
    report.spawn((
        NAME.bundle(),
        of_rating(|rating| Some(say!("difficulty", level = u32::from(rating.difficulty()?)))),
    ));
    report.spawn((
        SMALL.sized(12.0).text(say!("pace-caveat")),
        shown_if(|document: &LevelDocument| document.pace != Speed::TYPICAL),
    ));
    report.spawn(bot(Player::Typical, say!("bot-typical")));
    report.spawn(bot(Player::Random, say!("bot-random")));
    report.spawn(bot(Player::Casual, say!("bot-casual")));
    report.spawn(bot(Player::Expert, say!("bot-expert")));
}

/// The typical player's wins by the limit, and the limits that are suggested.
fn limits(report: &mut ChildSpawnerCommands) {
    let caption = |rating: &Rating| {
        Some(match rating.limit() {
            Limit::Pairs(_) => say!("curve-pairs"),
            Limit::Clock(_) => say!("curve-seconds"),
            Limit::Moves(_) | Limit::Endless => say!("curve-moves"),
        })
    };
    report.spawn((SMALL.bundle(), of_rating(caption)));
    let bars = Node { height: px(84), flex_shrink: 0.0, align_items: AlignItems::End, ..row(1.0) };
    report.spawn(bars).with_children(chart);
    report.spawn((
        Node { margin: UiRect::top(px(-6)), ..spread(row(0.0)) },
        children![
            SMALL.sized(12.0).text(0u32),
            (SMALL.sized(12.0).bundle(), of_rating(|rating| Some(rating.horizon().into())))
        ],
    ));
    let has_limit = |it: &Analysis| it.rating.as_ref().and_then(Rating::tuned_field).is_some();
    report.spawn((SMALL.bundle(), of_rating(suggested_limits), shown_if(has_limit)));
}

pub(super) fn errors(error: &LevelError) -> Phrase {
    problems(error.problems().iter(), |problem| error.excerpt(problem))
}

/// The first few problems, each with its place and its fix.
fn problems<'a>(
    problems: impl ExactSizeIterator<Item = &'a Problem>,
    excerpt: impl Fn(&Problem) -> Option<Excerpt>,
) -> Phrase {
    const MOST: usize = 3;
    let more =
        problems.len().checked_sub(MOST + 1).map(|more| say!("more-problems", count = more + 1));
    let each = problems.take(MOST).map(|problem| {
        let marked = |Excerpt { before, marked, after }| {
            say!("problem-and-line", problem = problem, line = format!("{before}▶{marked}◀{after}"))
        };
        say!(
            "problem-and-fix",
            problem = excerpt(problem).map_or_else(|| problem.into(), marked),
            fix = problem.fix.as_str()
        )
    });
    each.chain(more)
        .reduce(|first, second| say!("two-paragraphs", first = first, second = second))
        .unwrap_or_default()
}

fn verdict(analysis: &Analysis) -> (Phrase, Color) {
    match analysis.deal.as_ref().map(|deal| &deal.verdict) {
        None => (say!("verdict-searching"), palette::MUTED),
        Some(Verdict::Solved(_)) => (say!("verdict-winnable"), palette::GOOD),
        Some(Verdict::Unsolvable) => (say!("verdict-unwinnable"), palette::BAD),
        Some(Verdict::Unknown) => (say!("verdict-unproved"), palette::GOLD),
    }
}

fn of_rating(phrase: impl Fn(&Rating) -> Option<Phrase> + Send + Sync + 'static) -> impl Bundle {
    says(move |analysis: &Analysis| {
        analysis.rating.as_ref().and_then(&phrase).unwrap_or("…".into())
    })
}

fn tally(analysis: &Analysis, player: Player) -> Option<&Tally> {
    analysis.rating.as_ref()?.tally(player)
}

fn bot(player: Player, name: Phrase) -> impl Bundle {
    let wins = of_rating(move |rating| {
        let tally = rating.tally(player)?;
        Some(match tally.score(50).filter(|_| rating.is_played_for_score()) {
            Some(score) => say!("bot-score", score = score.0),
            None => say!("bot-wins", percent = parts_of(100, tally.win_rate())),
        })
    });
    let sample = of_rating(move |rating| {
        let (tally, interval) = rating.tally(player).map(|tally| (tally, tally.interval()))?;
        Some(say!(
            "bot-sample",
            // Rounded outwards, so that it never looks narrower than it is.
            least = (100.0 * interval.start()).floor() as u32,
            most = (100.0 * interval.end()).ceil() as u32,
            games = tally.plays() as u32
        ))
    });
    let share = fills(move |analysis: &Analysis| {
        tally(analysis, player).map_or(0.0, Tally::win_rate) as f32
    });
    (
        Node { flex_shrink: 0.0, ..column(3.0) },
        children![
            (
                spread(row(0.0)),
                children![LABEL.sized(14.0).text(name), (LABEL.sized(14.0).bundle(), wins)]
            ),
            meter(default(), share),
            (SMALL.sized(12.0).bundle(), sample),
        ],
    )
}

/// The typical player's curve. Bars past the level's own limit are blue.
fn chart(chart: &mut ChildSpawnerCommands) {
    for bar in 1..=BARS {
        let value = move |rating: &Rating| (rating.horizon() * bar).div_ceil(BARS);
        let height = move |analysis: &Analysis| {
            let rating = analysis.rating.as_ref()?;
            Some(rating.tally(Player::Typical)?.curve(rating.limit(), value(rating)) as f32)
        };
        let is_within = move |analysis: &Analysis| {
            analysis.rating.as_ref().is_some_and(|rating| {
                rating.limit() == Limit::Endless || value(rating) <= rating.limit().value()
            })
        };
        chart.spawn((
            Node { min_height: px(1), ..growing(default()) },
            rises(move |analysis| height(analysis).unwrap_or(0.0)),
            tinted(move |analysis| if is_within(analysis) { palette::GOLD } else { palette::RIM }),
        ));
    }
}

fn suggested_limits(rating: &Rating) -> Option<Phrase> {
    let field = rating.tuned_field()?;
    let limit = |aim| rating.suggested(field, aim).map_or("–".into(), Phrase::from);
    let [easy, medium, hard] = [Aim::Easy, Aim::Medium, Aim::Hard].map(limit);
    Some(match field {
        Field::Moves => say!("suggested-moves", easy = easy, medium = medium, hard = hard),
        Field::Seconds => say!("suggested-seconds", easy = easy, medium = medium, hard = hard),
    })
}
