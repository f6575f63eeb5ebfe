//! The progress of each file that is being read or written, and the way out of it.

use leptos::prelude::*;

use crate::{
    life::state::{FileJob, Life, Purpose},
    text::{Say, life::workbench as w, live, site},
    widgets::Button,
};

#[component]
pub fn FileJobs(life: Life) -> impl IntoView {
    view! {
        <For each=move || life.file_jobs() key=|&(job, purpose)| (job.place, purpose) let((job, purpose))>
            <Progress life job purpose />
        </For>
    }
}

#[component]
fn Progress(life: Life, job: FileJob, purpose: Purpose) -> impl IntoView {
    let label = move || match purpose {
        Purpose::Open | Purpose::OpenLink => w::OPENING.get(),
        Purpose::Save(extension) => w::SAVING.with(&[&extension.to_uppercase()]).get(),
        Purpose::Copy => w::COPYING.get(),
        Purpose::Share => w::MAKING_A_LINK.get(),
    };
    view! {
        <span class="file-job" role="group" aria-label=label>
            <small prop:textContent=live(label)></small>
            <progress
                max="100"
                value=move || job.percent().map(|percent| percent.to_string())
                aria-label=label
            ></progress>
            <Button
                label=site::CANCEL
                icon="close"
                class="bare once"
                press=move || life.cancel_file_job(job, purpose)
            />
        </span>
    }
}
