//! The controls that are there when looked for: tools, time, the world, and files.

use kletka::life::{
    Action, Edges, Edit, NAMED_RULES, Refusal, Rule, Size, Tool, Turn, formats::Format, read_count,
};
use leptos::{ev::SubmitEvent, html, prelude::*};

use super::toolbar::ActionButton;
use crate::{
    browser::effect,
    life::{state::Life, words},
    text::{Text, life as t, site},
    widgets::{Button, Choice, FileButton},
};

const TOOLS: [Tool; 3] = [Tool::Draw, Tool::Select, Tool::Pan];

#[component]
pub fn Panel(life: Life) -> impl IntoView {
    view! {
        <section class="life-panel" aria-label=t::MORE>
            <Editing life />
            <Time life />
            <Colours life />
            <World life />
            <Files life />
        </section>
    }
}

#[component]
fn Editing(life: Life) -> impl IntoView {
    let why_not = move || life.editor().selection().is_none().then_some(t::SELECT_FIRST);
    let on_selection = move |label: Text, icon: &'static str, edit: Edit| {
        view! { <Button label icon class="bare" why_not press=move || life.edit_by_button(edit.clone()) /> }
    };
    view! {
        <Choice
            label=t::TOOL
            options=&[t::DRAW, t::SELECT, t::PAN]
            chosen=move || life.editor().tool() as usize
            choose=move |index: usize| life.edit(Edit::ChooseTool(TOOLS[index]))
        />
        <div class="row">
            {on_selection(t::CUT, "cut", Edit::Cut)} {on_selection(t::COPY, "copy", Edit::Copy)}
            <Button label=t::PASTE icon="paste" class="bare" press=move || life.paste_by_button() />
            {on_selection(t::MOVE, "move", Edit::Lift(None))}
            {on_selection(t::TURN_SELECTION, "turn", Edit::Turn(Turn::Clockwise))}
            {on_selection(t::MIRROR_SELECTION, "mirror", Edit::Turn(Turn::Mirror))}
            {on_selection(t::ERASE, "clear", Edit::Erase)}
        </div>
        <div class="row">
            <ActionButton life label=site::UNDO icon="undo" class="bare" action=Action::Undo />
            <ActionButton life label=t::REDO icon="redo" class="bare" action=Action::Redo />
            <Button label=t::ZOOM_OUT icon="minus" class="bare" press=move || life.viewport().zoom_out() />
            <Button label=t::ZOOM_IN icon="plus" class="bare" press=move || life.viewport().zoom_in() />
            <Button label=t::FIT icon="fit" press=move || life.viewport().fit() />
        </div>
    }
}

/// A field that is sent with Enter or its button.
#[component]
fn Entry(
    label: Text,
    button: Text,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] send: Callback<(String,)>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get() {
            send.run((field.value(),));
        }
    };
    view! {
        <form class="row entry" on:submit=submit>
            <label>
                {label} <input node_ref=field prop:value=value spellcheck="false" autocapitalize="off" />
            </label>
            <button class="button">{button}</button>
        </form>
    }
}

#[component]
fn Time(life: Life) -> impl IntoView {
    let go = move |text: String| match read_count(&text) {
        Some(generation) => life.act(Action::GoTo(generation)),
        None => life.status().complain(t::NOT_A_COUNT),
    };
    view! {
        <div class="row group">
            <ActionButton life label=t::STEP_BACK icon="back" action=Action::StepBack />
            <ActionButton life label=t::RESET icon="reset" action=Action::Reset />
        </div>
        <Entry label=t::GO_TO button=t::GO value="1000".to_owned() send=go />
    }
}

#[component]
fn Colours(life: Life) -> impl IntoView {
    let ages = move || life.game().settings().ages;
    let why_not = move || match life.game().settings() {
        settings if settings.flashes => Some(t::FLASHES_ARE_ON),
        settings => settings.pictures.then_some(t::IN_PICTURE_MODE),
    };
    view! { <Button label=t::AGES pressed=ages why_not press=move || life.set_ages(!untrack(ages)) /> }
}

#[component]
fn World(life: Life) -> impl IntoView {
    let size =
        Memo::new(move |last: Option<&Size>| life.edges().size().or(last.copied()).unwrap_or(Size::FIRST));
    let kinds = move || [Edges::Walls(size.get()), Edges::Wrap(size.get()), Edges::Endless];
    let set_edges = move |index: usize| {
        let edges = untrack(kinds)[index];
        if let Err(Refusal::WouldCutOff(_)) = life.try_act(Action::SetEdges { edges, may_cut: false }) {
            life.status()
                .propose(t::CUT_THEM_OFF, move |life| life.act(Action::SetEdges { edges, may_cut: true }));
            life.status().propose(site::CANCEL, |life| life.status().clear());
        }
    };
    let rule = Memo::new(move |_| life.game().board().rule);
    // The field and the list are filled again after every try, so that they never show a rule that was refused.
    let tried = Trigger::new();
    let shown = move || {
        tried.track();
        rule.get()
    };
    let set_rule = move |text: String| {
        match text.parse::<Rule>() {
            Ok(rule) => life.act(Action::SetRule(rule)),
            Err(fault) => life.status().complain(t::CANNOT_SET.with(&[&words::rule_fault(&text, fault)])),
        }
        tried.notify();
    };
    let preset = |(name, rule): (&'static str, Rule)| {
        view! {
            <option value=rule.to_string() lang="en">
                {name}
            </option>
        }
    };
    let named = move || {
        if NAMED_RULES.iter().any(|named| named.1 == shown()) {
            rule.get().to_string()
        } else {
            String::new()
        }
    };
    view! {
        <div class="group">
            <Choice
                label=t::EDGES
                options=&[t::WALLS, t::WRAP, t::ENDLESS]
                chosen=move || kinds().iter().position(|&edges| edges == life.edges()).unwrap_or_default()
                choose=set_edges
            />
        </div>
        <Entry
            label=t::RULE
            button=t::APPLY
            value=Signal::derive(move || shown().to_string())
            send=set_rule
        />
        <select
            aria-label=t::PRESETS
            prop:value=named
            on:change=move |event| set_rule(event_target_value(&event))
        >
            {NAMED_RULES.map(preset).collect_view()}
            <option value="" disabled>
                {t::OWN_RULE}
            </option>
        </select>
    }
}

#[component]
fn Files(life: Life) -> impl IntoView {
    let format = RwSignal::new(0);
    let link = RwSignal::new(None);
    // A link that is on show must be that of the board on show.
    effect(move || {
        life.track_game();
        link.maybe_update(|link| link.take().is_some());
    });
    view! {
        <div class="row group">
            <FileButton label=t::OPEN open=move |file| life.open_file(file) />
            <Button label=t::SHARE icon="share" press=move || life.share(link) />
        </div>
        <div class="row">
            <Button label=t::SAVE icon="save" press=move || life.save(Format::ALL[format.get()]) />
            <select
                aria-label=t::FORMAT
                on:change=move |event| format.set(event_target_value(&event).parse().unwrap_or(0))
            >
                <option value="0">"RLE"</option>
                <option value="1">{t::PLAINTEXT}</option>
                <option value="2">"Macrocell"</option>
            </select>
        </div>
        {move || link.get().map(|link| view! { <input readonly aria-label=t::LINK prop:value=link /> })}
    }
}
