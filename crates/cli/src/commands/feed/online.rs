//! `--online`.

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use xmlassay_feed::{Options, Report};
use xmlassay_web::{
    AllowedAddresses, Delivery, Limits,
    online::{Bounds, Episodes, Plan, Reach},
};

#[derive(Debug, Args)]
pub struct Online {
    /// Follow the links to media, artwork, transcripts and chapters
    #[arg(long)]
    online: bool,

    /// With --online, how many of the newest episodes to check [default: 10]
    #[arg(long, value_name = "N|all", requires = "online")]
    episodes: Option<Episodes>,

    /// With --online, let links lead to private addresses, such as those of your own network
    #[arg(long, requires = "online")]
    allow_private: bool,
}

impl Online {
    pub fn check(
        &self,
        report: &mut Report,
        delivery: Option<&Delivery>,
        options: &Options,
        limits: Limits,
    ) {
        if !self.online || report.format.is_none() {
            return;
        }
        let reach = match self.allow_private {
            true => Reach::Allowed(AllowedAddresses::Anywhere),
            false => Reach::PublicAndHome,
        };
        let bounds = Bounds { reach, timeout: limits.time, deadline: None, requests: usize::MAX };
        let plan = Plan::new(report, options, delivery, self.episodes.unwrap_or_default());
        let style = ProgressStyle::with_template("{bar:30} {pos} of {len} links");
        let bar = ProgressBar::new(plan.addresses() as u64)
            .with_style(style.expect("the template is valid"));
        bar.tick();
        let survey = plan.follow(bounds, || bar.inc(1));
        bar.finish_and_clear();
        survey.amend(report, options);
    }
}
