//! Turns the list of checks into the types that hold one thing for each, and their methods.

macro_rules! checks {
    ($($plan:ident: $check:ty => $(#[$attribute:meta])* $record:ident: $kind:ty,)*) => {
        /// Every check, in the order in which they run.
        pub const ALL: &[Label] = &[$(<$check>::LABEL),*];

        /// Which checks to run, and how.
        #[derive(Clone, Debug, Default)]
        pub struct Plan {
            /// How to feed each document besides whole.
            pub chunks: Vec<crate::chunks::Chunks>,
            $(pub $plan: Option<<$check as Check>::Plan>,)*
        }

        /// What each check found.
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(default)]
        #[schemars(!default)]
        pub struct Records {
            $($(#[$attribute])* pub $record: $kind,)*
        }

        /// Takes the records straight from the input. Through `flatten`, serde would buffer them all.
        pub(crate) fn read_processors<'de, D: serde::Deserializer<'de>>(
            input: D,
        ) -> Result<Vec<ProcessorRun>, D::Error> {
            #[derive(serde::Deserialize)]
            struct Stored {
                #[serde(flatten)]
                rest: ProcessorRun,
                $($(#[$attribute])* $record: $kind,)*
            }
            let stored: Vec<Stored> = serde::Deserialize::deserialize(input)?;
            let join = |it: Stored| ProcessorRun {
                records: Records { $($record: it.$record),* },
                ..it.rest
            };
            Ok(stored.into_iter().map(join).collect())
        }

        /// The checks that can be asked for by their names alone.
        pub fn optional() -> Vec<Label> {
            [$(<$check>::usual_plan().map(|_| <$check>::LABEL)),*].into_iter().flatten().collect()
        }

        impl Plan {
            /// Adds one of the [`optional`] checks.
            pub fn add(&mut self, check: Label) {
                $(if check == <$check>::LABEL {
                    self.$plan = <$check>::usual_plan();
                })*
            }

            /// Takes on the optional checks of a saved run, as that ran them.
            pub fn follow(&mut self, saved: &Records) {
                $(if saved.$record != <$kind>::default() {
                    self.$plan = <$check>::plan_of(&saved.$record).or(self.$plan.take());
                })*
            }

            pub fn steps(&self, processor: &ProcessorRun) -> usize {
                let each = [$(self.$plan.as_ref().map(|plan| <$check>::steps(plan, processor))),*];
                each.into_iter().flatten().sum()
            }

            /// Gives `processor` its records.
            pub fn run<P: Meter>(
                &self,
                runner: &Runner<'_, P>,
                processor: &mut ProcessorRun,
            ) -> Result<()> {
                $(if let Some(plan) = &self.$plan {
                    processor.records.$record = <$check>::run(plan, runner, processor)?;
                })*
                Ok(())
            }

            pub fn has(&self, check: Label) -> bool {
                $(check == <$check>::LABEL && self.$plan.is_some())||*
            }
        }

        impl Records {
            /// The checks that were run.
            pub fn checks(&self) -> impl Iterator<Item = Label> + use<> {
                let each = [$((self.$record != <$kind>::default()).then_some(<$check>::LABEL)),*];
                each.into_iter().flatten()
            }

            /// One check's record, as the run file has it.
            pub fn json(&self, check: Label) -> serde_json::Value {
                $(if check == <$check>::LABEL {
                    return serde_json::json!(self.$record);
                })*
                serde_json::Value::Null
            }

            pub(crate) fn agree(&self, other: &Self) -> bool {
                $(([&self.$record, &other.$record].contains(&&<$kind>::default())
                    || <$check>::agree(&self.$record, &other.$record)))&&*
            }

            pub(crate) fn absorb(&mut self, new: Self) {
                $(match self.$record == <$kind>::default() {
                    true => self.$record = new.$record,
                    false => <$check>::absorb(&mut self.$record, new.$record),
                })*
            }
        }

        pub(crate) fn reconcile(runs: &mut [(String, Run)], merged: &mut Run) -> Result<Vec<String>> {
            Ok([$(<$check>::reconcile(runs, merged)?),*].concat())
        }

        pub(crate) fn diff(pair: Pair<'_>, diff: &mut Diff) {
            $(<$check>::diff(pair, diff);)*
        }

        /// What each result of one of the run's processors means to a gate.
        pub fn rulings<'a>(
            run: &'a Run,
            processor: &'a ProcessorRun,
            baseline: &Baseline,
        ) -> Vec<Ruling<'a>> {
            [$(<$check>::rule(run, processor, baseline)),*].into_iter().flatten().collect()
        }
    };
}
pub(super) use checks;
