//! A choice of one among a few. Choosing what is already chosen does nothing.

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
        let pressed = move || chosen.run(()) == index;
        let press = move || {
            if !pressed() {
                choose.run((index,));
            }
        };
        view! { <Button label pressed press /> }
    };
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{options.iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}
