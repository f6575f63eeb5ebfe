//! A choice of one among a few.

use leptos::prelude::*;

use super::Button;
use crate::text::Text;

#[component]
pub fn Choice(
    label: Text,
    options: &'static [Text],
    #[prop(into)] chosen: Callback<(), usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, &label): (usize, &Text)| {
        view! { <Button label pressed=move || chosen.run(()) == index press=move || choose.run((index,)) /> }
    };
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{options.iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}
