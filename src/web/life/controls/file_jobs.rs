//! The progress of each file that is being read or written, and the way out of it.

use leptos::prelude::*;

use crate::{
    life::state::{FileJob, FileJobs, Purpose},
    text::{Say, life::workbench as w, live, site},
    widgets::Button,
};

#[component]
pub fn FileJobList(jobs: FileJobs) -> impl IntoView {
    view! {
        <For each=move || jobs.under_way() key=|&job| job let:job>
            <Progress jobs job />
        </For>
    }
}

#[component]
fn Progress(jobs: FileJobs, job: FileJob) -> impl IntoView {
    let label = move || match job.purpose {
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
                value=move || jobs.percent(job).map(|percent| percent.to_string())
                aria-label=label
            ></progress>
            <Button label=site::CANCEL icon="close" class="bare once" press=move || jobs.cancel(job) />
        </span>
    }
}
