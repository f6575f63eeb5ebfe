//! What the battle screen has for a day's fleet: its brief, and the buttons and the line to share at its end.

use kletka::sea::{Action, Side};
use leptos::prelude::*;

use super::state::FightState;
use crate::{
    browser::{keys::focus_soon, links},
    sea::{board::Doodle, leaving::Back, review::use_review, words},
    text::{
        Say, live,
        sea::{self, daily as t},
    },
    widgets::{Button, DailyLine, Dialog, ShareResult},
};

#[component]
pub fn DailyBrief(fight: FightState) -> impl IntoView {
    let sea = fight.sea;
    let brief = move || {
        sea.game().actor()?;
        let par = words::daily::par(sea.game().table(), fight.admirals_score.get());
        Some(t::BRIEF.with(&[&words::name(&sea.game(), Side::Second), &par]).get())
    };
    view! {
        <div class="brief">
            <p data-testid="brief" prop:textContent=live(brief)></p>
            <p class="soft">{t::ITS_RULES}</p>
            <Doodle />
        </div>
    }
}

#[component]
pub fn DailyButtons(fight: FightState) -> impl IntoView {
    let is_sharing = RwSignal::new(false);
    let again = move || {
        fight.sea.act(Action::PlayAgain);
        focus_soon(".enemy .grid");
    };
    view! {
        <Button label=t::SHARE icon="share" class="main" press=move || is_sharing.set(true) />
        <Dialog open=is_sharing title=t::SHARE>
            <Sharing fight />
        </Dialog>
        <Button label=sea::REVIEW icon="chart" press=move || fight.is_reviewing.set(true) />
        <Button label=t::TRY_AGAIN icon="reset" press=again />
        <Back sea=fight.sea />
    }
}

/// The line holds the skill, and so waits for the review of the shots.
#[component]
fn Sharing(fight: FightState) -> impl IntoView {
    let sea = fight.sea;
    let review = use_review(sea, Signal::stored(Side::First));
    let line = Memo::new(move |_| {
        let (game, review) = (sea.game(), review.read());
        let skill = review.is_complete().then(|| words::percent(review.summary().skill()))?;
        let text =
            words::daily::line(game.table(), game.table().daily()?, fight.admirals_score.get()?, skill);
        Some((text, game.link()?))
    });
    let progress = move || view! { <p role="status" prop:textContent=live(move || words::working(&review.read()).get())></p> };
    view! {
        {move || match line.get() {
            Some((text, link)) => {
                let address = links::shareable("sea/", link.name(), &link.write());
                view! { <ShareResult text address /> }.into_any()
            }
            None => progress().into_any(),
        }}
        <DailyLine streak=untrack(|| sea.game().streak()) />
    }
}
