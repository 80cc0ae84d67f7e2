//! What stands beside the figure after a round: the contest, and the last seven daily words.

use std::cmp::Ordering;

use super::canvas::{Look, Need, ScreenLine, joined, span, within, wrap};
use super::record::{day_cell, weekday_names};
use crate::game::{RoundState, Turn};
use crate::ui::line::{BAD, FAINT, GOOD, PLAIN, STRONG, width};
use crate::ui::message::Message;
use crate::ui::page::Panel;

/// The `panel` between the `topic` and the `score`, in at most `height` rows.
pub fn rows(
    (panel, state): (&Panel, &RoundState),
    [topic, score]: [Vec<ScreenLine>; 2],
    (columns, height): (u16, usize),
    look: Look,
) -> Vec<ScreenLine> {
    let mut rows: Vec<(Need, ScreenLine)> = Vec::new();
    let mut add = |need, part: Vec<ScreenLine>| {
        if !part.is_empty() {
            rows.push((Need::Gap, ScreenLine::default()));
            rows.extend(part.into_iter().map(|row| (need, row)));
        }
    };
    if panel.week.is_empty() {
        add(Need::Aside, topic);
    }
    if let Some(contest) = &panel.contest {
        let (ours, theirs) = (
            (&state.turns, state.tries_lost()),
            (&contest.turns, contest.tries_lost),
        );
        for (name, (turns, lost), wins_if) in [
            (Message::You, ours, Ordering::Greater),
            (Message::TheComputer, theirs, Ordering::Less),
        ] {
            let style = if contest.player == wins_if {
                GOOD.bold()
            } else {
                PLAIN
            };
            let name = ScreenLine::from(span(&look.view.say(name), STRONG));
            let mut misses = look.view.say(Message::Misses { count: &lost });
            if name.width() + width(&misses) >= columns.into() {
                misses = lost.to_string();
            }
            let lost = ScreenLine::from(span(&misses, style));
            let gap = usize::from(columns).saturating_sub(name.width() + lost.width());
            add(
                Need::Always,
                vec![
                    joined([name, lost], gap.max(1)),
                    guesses(turns, columns, look),
                ],
            );
        }
    }
    if !panel.week.is_empty() {
        let names = weekday_names(panel.week.iter().map(|&(date, _)| date), look);
        let days = panel
            .week
            .iter()
            .map(|&(date, day)| day_cell(date, day, look).into());
        add(Need::Detail, vec![names, joined(days, 1)]);
        add(Need::Aside, wrap(&panel.lines, columns));
        if panel.contest.is_none() {
            add(Need::Always, score);
        }
    } else {
        let note = look.view.line(Message::KnewTheList).styled(FAINT);
        rows.extend(
            wrap([&note], columns)
                .into_iter()
                .map(|row| (Need::Note, row)),
        );
        rows.push((Need::Gap, ScreenLine::default()));
        rows.extend(score.into_iter().map(|row| (Need::Always, row)));
    }
    if rows.len() > height && rows[0].0 == Need::Gap {
        rows.remove(0);
    }
    within(rows, height)
}

/// The `turns` in one row. Short of room they lose their margins, and then their last ones.
fn guesses(turns: &[Turn], columns: u16, look: Look) -> ScreenLine {
    let guess = |turn: &Turn, margin: &str| -> ScreenLine {
        let text = match turn {
            Turn::Reveal | Turn::Hint if margin.is_empty() => "?".to_owned(),
            _ => look.view.turn(turn),
        };
        let is_hit = matches!(turn, Turn::Hit(_));
        match (look.has_colour(), is_hit) {
            (true, true) => span(&format!("{margin}{text}{margin}"), GOOD.invert()).into(),
            (true, false) => span(&format!("{margin}{text}{margin}"), BAD.bold()).into(),
            (false, _) => span(
                &format!("{text}{}{margin}", if is_hit { '+' } else { '-' }),
                PLAIN,
            )
            .into(),
        }
    };
    let narrow_gap = usize::from(look.has_colour());
    let forms = [(" ", 0), ("", narrow_gap), ("", 0)]
        .map(|(margin, gap)| joined(turns.iter().map(|turn| guess(turn, margin)), gap));
    let fitting = forms.iter().find(|form| form.width() <= columns.into());
    fitting.unwrap_or(&forms[2]).clone()
}
